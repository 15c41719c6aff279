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
const SLOWDOWN = 4;
const FINGER_DOWN_MS = 70;
const FINGER_UP_MS = 180;

const KEYS = [..."かしつの", ...Array(4).fill("backspace")];
/** The least that a page can do for a key, which shows how much of the time is the machine's. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><h1>あ</h1>
  ${[...new Set(KEYS)].map((key) => `<button data-key="${key}">${key}</button>`).join("")}
  <script>ontouchend = ({ target }) => (document.querySelector("h1").textContent += target.innerText[0])</script>`;

/** Taps forty keys. The touches are bare, since Playwright's own run checks in the page being timed. */
async function tapKeys(page, slowdown: number) {
  const points = [];
  for (const key of KEYS) {
    const { x, y, width, height } = await page.locator(`[data-key="${key}"]`).boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (let round = 0; round < 5; round++) {
    for (const point of points) {
      await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await sleep(FINGER_DOWN_MS);
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await sleep(FINGER_UP_MS);
    }
  }
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

/** By the clock, from the finger leaving the key to the end of the frame that shows the change. */
async function timeTaps(page) {
  await page.evaluate(`
    window.paints = [];
    addEventListener("touchend", ({ timeStamp }) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => paints.push(performance.now() - timeStamp);
      port2.postMessage(0);
    }), true)`);
  await tapKeys(page, SLOWDOWN);
  return page.evaluate("paints");
}

/** The main thread's CPU time over the same span, times the slowdown. Other programs hardly move it. */
async function traceTaps(page) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await tapKeys(page, 1);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const lifts = traceEvents.filter(
    ({ name, args }) => name === "EventDispatch" && args.data.type === "touchend",
  );
  return lifts.map(({ pid, tid, ts: lifted }) => {
    const after = traceEvents.filter(
      (event) => event.pid === pid && event.tid === tid && event.ts + event.dur > lifted,
    );
    const shown = Math.min(...after.filter(({ name }) => name === "Commit").map(({ ts }) => ts));
    const tasks = after.filter(({ name, ts }) => name === "RunTask" && ts <= shown);
    return (SLOWDOWN * tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0)) / 1000;
  });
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

  const work = await traceTaps(page);
  const paints = await timeTaps(page);
  // After a guess, the row and the keys also show what the hints have told.
  await page.reload();
  await page.locator('[aria-busy="false"]').waitFor();
  await guess(page, "あんにゅい");
  const rememberingWork = await traceTaps(page);
  const remembering = await timeTaps(page);
  const bare = await browser.newPage(PHONE);
  await bare.setContent(BARE_PAGE);
  const floorWork = await traceTaps(bare);
  const floor = await timeTaps(bare);

  console.log(
    `Script: ${kilobytes.toFixed(0)} KB in ${scripts.length} files, ${encoding} (budget ${SCRIPT_BUDGET_KB} KB)`,
  );
  console.log(`Dictionaries loaded: ${dictionaries}`);
  for (const [name, byClock, byCpu] of [
    ["Key to paint", paints, work],
    ["With hints on the keys", remembering, rememberingWork],
    ["On a bare page", floor, floorWork],
  ]) {
    console.log(`${name}: ${describe(byClock)}\n  CPU time × ${SLOWDOWN}: ${describe(byCpu)}`);
  }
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
