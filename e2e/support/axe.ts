import { expect } from "@playwright/test";
import axe from "axe-core";

/** Fails with each accessibility fault that axe finds on the page as it stands, by all rules or some. */
export async function expectAccessible(page, rules) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
  const { violations } = await page.evaluate((chosen) => window.axe.run(chosen), options);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(faults, page.url()).toEqual([]);
}
