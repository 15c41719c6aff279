// The game page's script budget, and how soon a key paints with the CPU throttled four times.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "../e2e/support/chromium.js";
import { PHONE } from "../e2e/support/devices";
import { guess } from "../e2e/support/game";
import { startServer } from "../e2e/support/server";
import { percentile } from "./site/figures";

const SCRIPT_BUDGET_KB = 220;
const PAINT_BUDGET_MS = 50;
const FINGER_DOWN_MS = 70;
const FINGER_UP_MS = 180;

const KEYS = [..."かしつの", ...Array(4).fill("backspace")];
/** The least that a page can do for a key, which shows how much of the time is the machine's. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><h1>あ</h1>
  ${[...new Set(KEYS)].map((key) => `<button data-key="${key}">${key}</button>`).join("")}
  <script>ontouchend = ({ target }) => (document.querySelector("h1").textContent += target.innerText[0])</script>`;

async function timeTaps(page) {
  const points = [];
  for (const key of KEYS) {
    const { x, y, width, height } = await page.locator(`[data-key="${key}"]`).boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // From the finger leaving the key to the end of the frame that shows the change.
  await page.evaluate(`
    window.paints = [];
    addEventListener("touchend", ({ timeStamp }) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => paints.push(performance.now() - timeStamp);
      port2.postMessage(0);
    }), true)`);
  // Bare touches, since Playwright's own tap runs its checks in the page that is being timed.
  for (let round = 0; round < 5; round++) {
    for (const point of points) {
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await sleep(FINGER_DOWN_MS);
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await sleep(FINGER_UP_MS);
    }
  }
  return page.evaluate("paints");
}

const describe = (times) =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, ` +
  `${times.filter((ms) => ms > PAINT_BUDGET_MS).length} of ${times.length} over ${PAINT_BUDGET_MS} ms`;

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  await page.goto(server.url);
  await page.locator('[aria-busy="false"]').waitFor();
  await page.locator('[data-key="あ"]').tap();
  await page.locator("[data-typed]").waitFor();

  const scripts = requests.filter((request) => request.resourceType() === "script");
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  const kilobytes = sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000;
  const encoding = await (await scripts[0].response()).headerValue("content-encoding");
  const dictionaries = requests.filter((request) => request.url().includes("/lists/")).length;

  const paints = await timeTaps(page);
  // After a guess with hints, each key also changes which of the others can come next.
  await page.reload();
  await page.locator('[aria-busy="false"]').waitFor();
  await guess(page, "あんにゅい");
  const remembering = await timeTaps(page);
  const bare = await browser.newPage(PHONE);
  await bare.setContent(BARE_PAGE);
  const floor = await timeTaps(bare);

  console.log(
    `Script: ${kilobytes.toFixed(0)} KB in ${scripts.length} files, ${encoding} (budget ${SCRIPT_BUDGET_KB} KB)`,
  );
  console.log(`Dictionaries loaded: ${dictionaries}`);
  console.log(`Key to paint: ${describe(paints)}`);
  console.log(`With hints on the keys: ${describe(remembering)}`);
  console.log(`On a bare page: ${describe(floor)}`);
  if (
    kilobytes > SCRIPT_BUDGET_KB ||
    dictionaries > 0 ||
    Math.max(...paints, ...remembering) > PAINT_BUDGET_MS
  )
    process.exitCode = 1;
} finally {
  await browser.close();
  await server.stop();
}
