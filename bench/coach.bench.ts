// The solver in Chromium with the CPU throttled four times: first suggestions, a whole review, and
// the longest task on the main thread. With `boards`, only first suggestions on four boards.
import { chromium } from "@playwright/test";
import { mutate } from "../e2e/support/api";
import { findChromium } from "../e2e/support/chromium.js";
import { PHONE } from "../e2e/support/devices";
import { startServer } from "../e2e/support/server";
import { markGuess } from "../packages/core/src/game";
import { formatClue } from "../packages/core/src/solver";

const RATE = 4;
const BUDGET_MS = { suggestions: 300, boards: 500, review: 2000, task: 50 };
const OPENERS = { en: "crane", ja: "しゅくだい" };
const POSITIONS = 6;
const REVIEWS = 3;

const PAGE_PROBE = `
  const tasks = [];
  let askedAt;
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    askedAt ??= performance.timeOrigin + performance.now();
    return post.apply(this, message);
  };
  // From a click to the end of the first frame in which the page shows what is awaited. Tasks are
  // watched from the click's own until a second later.
  window.timeUntil = (isShown) => new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    askedAt = undefined;
    const look = () => {
      if (!isShown()) return requestAnimationFrame(look);
      setTimeout(() => {
        const wall = performance.now() - timeStamp;
        setTimeout(() => {
          const since = tasks.filter((task) => task.startTime + task.duration > timeStamp);
          resolve({ wall, askedAt, task: Math.max(0, ...since.map((task) => task.duration)) });
        }, 1000);
      });
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));`;

// Chromium throttles a page's main thread but not its workers. This notes when the worker answers,
// for a second figure in which its time counts RATE times.
const WORKER_PROBE = `
  self.answers = { firstReport: 0, lastReply: 0 };
  const now = () => performance.timeOrigin + performance.now();
  const reply = self.postMessage;
  self.postMessage = (...message) => { answers.lastReply = now(); reply(...message); };
  const [report, ports] = [MessagePort.prototype.postMessage, new WeakSet()];
  MessagePort.prototype.postMessage = function (...message) {
    if (!ports.has(this) && message[0].type === "APPLY") answers.firstReport = now();
    ports.add(this);
    report.apply(this, message);
  };`;

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });

async function throttledPage() {
  const page = await browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: "block" });
  await page.addInitScript(`{${PAGE_PROBE}}`);
  page.on("worker", (worker) => worker.evaluate(`{${WORKER_PROBE}}`).catch(() => undefined));
  const cdp = await page.context().newCDPSession(page);
  return { page, throttle: (rate) => cdp.send("Emulation.setCPUThrottlingRate", { rate }) };
}

async function timeClick(page, target, isShown, answer) {
  await page.evaluate(`void (window.timing = timeUntil(() => ${isShown}))`);
  await target.click();
  const { askedAt, ...timing } = await page.evaluate("timing");
  return { ...timing, worker: (await page.workers()[0].evaluate("answers"))[answer] - askedAt };
}

const spread = (words, count, shift = 0) =>
  Array.from({ length: count }, (_, i) => words[Math.floor((i * words.length) / count) + shift]);

async function answersOf(page, list) {
  const file = await (await page.request.get(`/lists/${list}/1.json`)).json();
  return file.answers.map(({ word }) => word);
}

/** Each position is one tap from the one in the address, whose search is still running. */
async function timeSuggestions(list, count = 1) {
  const { page, throttle } = await throttledPage();
  const before = { absent: "correct", present: "absent", correct: "present" };
  const timings = [];
  const answers = spread(await answersOf(page, list), POSITIONS * count, 5);
  for (let game = 0; game < POSITIONS; game++) {
    const [marks, ...others] = answers
      .filter((_, i) => i % POSITIONS === game)
      .map((answer) => markGuess(OPENERS[list], answer));
    const boards = [marks.with(0, before[marks[0]]), ...others].map((it) => ({ marks: it }));
    const clue = formatClue({ word: OPENERS[list], boards });
    await throttle(1);
    await page.goto(`/solver?list=${list}&clues=${clue}`);
    await page.locator('[data-advice][aria-busy="false"]').waitFor({ state: "attached" });
    await throttle(RATE);
    const shown = `document.querySelector('[data-advice][aria-busy="false"] [data-suggestion]')`;
    timings.push(await timeClick(page, page.locator("[data-mark]").first(), shown, "firstReport"));
  }
  await page.close();
  return timings;
}

/** Lost games of six guesses, each in a new browser: no list, script or worker is there yet. */
async function timeReviews(list) {
  const timings = [];
  for (let round = 0; round < REVIEWS; round++) {
    const { page, throttle } = await throttledPage();
    const [answer, ...guesses] = spread(await answersOf(page, list), 7, 40 * round);
    const game = await mutate(page.request, "game.uploadPractice", {
      id: crypto.randomUUID(),
      list,
      version: 1,
      answer,
      guesses,
      hard: false,
      hints: true,
      assisted: false,
      finishedAt: new Date().toISOString(),
    });
    await page.goto(`/game/${game.id}`);
    const review = page.getByRole("button", { name: "Review" });
    await review.waitFor();
    await throttle(RATE);
    timings.push(
      await timeClick(page, review, `document.querySelector("[data-review] figure")`, "lastReply"),
    );
    await page.close();
  }
  return timings;
}

function report(name, timings, budget, longest = BUDGET_MS.task) {
  const figures = (values) => {
    const sorted = values.toSorted((a, b) => a - b).map(Math.round);
    return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
  };
  const walls = timings.map(({ wall }) => wall);
  // A worker can answer before its probe is in place, and then has no time.
  const slowed = timings
    .filter(({ worker }) => worker > 0)
    .map(({ wall, worker }) => wall + (RATE - 1) * worker);
  const task = Math.max(...timings.map((timing) => timing.task));
  console.log(`${name} (budget ${budget} ms)`);
  console.log(`  as Chromium throttles: ${figures(walls)}`);
  console.log(`  worker's time x${RATE} too: ${figures(slowed)}`);
  console.log(`  longest main-thread task: ${task ? `${task} ms` : `under ${BUDGET_MS.task} ms`}`);
  if (Math.max(...walls) > budget || task > longest) process.exitCode = 1;
}

try {
  for (const list of Object.keys(OPENERS)) {
    if (process.argv.includes("boards")) {
      const timings = await timeSuggestions(list, 4);
      report(`${list}: first suggestions on four boards`, timings, BUDGET_MS.boards, Infinity);
      continue;
    }
    report(`${list}: first suggestions`, await timeSuggestions(list), BUDGET_MS.suggestions);
    report(`${list}: six-guess review`, await timeReviews(list), BUDGET_MS.review);
  }
} finally {
  await browser.close();
  await server.stop();
}
