import { expect } from "@playwright/test";
import axe from "axe-core";

/** Fails with each accessibility fault that axe finds on the page as it stands. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(faults, page.url()).toEqual([]);
}
