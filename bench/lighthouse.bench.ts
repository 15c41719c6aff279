// Lighthouse's mobile profile on the game page, as a first visit.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { freePort } from "../apps/api/src/testing/postgres";
import { findChromium } from "../e2e/support/chromium.js";
import { startServer } from "../e2e/support/server";

const TARGET = 95;
const RUNS = 5;

const server = await startServer();
const scores = {};
try {
  // For its first visitor alone, the server loads its code and compresses its files.
  const first = await chromium.launch({ executablePath: findChromium() });
  await (await first.newPage()).goto(server.url, { waitUntil: "networkidle" });
  await first.close();
  for (let run = 0; run < RUNS; run++) {
    const port = await freePort();
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [`--remote-debugging-port=${port}`],
    });
    const { lhr } = await lighthouse(server.url, { port }).finally(() => browser.close());
    for (const { title, score } of Object.values(lhr.categories)) {
      scores[title] = [...(scores[title] ?? []), Math.round(100 * score)].sort((a, b) => a - b);
    }
    const weak = Object.values(lhr.categories)
      .flatMap(({ auditRefs }) =>
        auditRefs.filter(({ weight }) => weight > 0).map(({ id }) => lhr.audits[id]),
      )
      .filter(({ score }) => score !== null && score < 0.95);
    for (const { title, displayValue = "" } of weak)
      console.error(`Run ${run + 1}: ${title} ${displayValue}`);
  }
} finally {
  await server.stop();
}
for (const [title, runs] of Object.entries(scores)) {
  console.log(`${title}: ${runs[RUNS >> 1]}, the median of ${runs.join(", ")} (target ${TARGET})`);
  if (runs[RUNS >> 1] < TARGET) process.exitCode = 1;
}
