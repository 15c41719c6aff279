// The solver in Chromium with the CPU throttled four times: first suggestions, a whole review, and
// the longest task on the main thread.
import { chromium } from "@playwright/test";
import { mutate } from "../e2e/support/api";
import { findChromium } from "../e2e/support/chromium.js";
import { PHONE } from "../e2e/support/devices";
import { startServer } from "../e2e/support/server";
import { markGuess } from "../packages/core/src/game";
import { formatClue } from "../packages/core/src/solver";

const RATE = 4;
const BUDGET_MS = { suggestions: 300, review: 2000, task: 50 };
const OPENERS = { en: "crane", ja: "しゅくだい" };
const POSITIONS = 8;
const REVIEWS = 3;

// Chromium throttles a page's main thread but not its workers. So this notes how long the page
// waits for the worker, and that time is counted RATE times.
const PROBE = `
  window.probe = { tasks: [], waits: [] };
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const wait = { from: performance.now() };
    const end = () => { wait.to ??= performance.now(); };
    probe.waits.push(wait);
    this.addEventListener("message", ({ data }) => data.id === message.id && end());
    return post.call(this, message, ...rest);
  };
  // From a click to the end of the first frame in which the page shows what is awaited.
  window.timeUntil = (isShown) => new Promise((resolve) => addEventListener("click", ({ timeStamp: from }) => {
    probe.waits = [];
    const look = () => {
      if (!isShown()) return requestAnimationFrame(look);
      const shownAt = performance.now();
      setTimeout(() => {
        const starts = probe.waits.map((wait) => wait.from);
        const ends = probe.waits.map((wait) => wait.to ?? shownAt);
        resolve({
          wall: performance.now() - from,
          worker: Math.max(...ends) - Math.min(...starts),
          task: Math.max(0, ...probe.tasks.filter((it) => it.startTime >= Math.min(...starts)).map((it) => it.duration)),
        });
      });
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));`;

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });

async function throttledPage() {
  const page = await browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: "block" });
  await page.addInitScript(PROBE);
  const cdp = await page.context().newCDPSession(page);
  return { page, throttle: (rate) => cdp.send("Emulation.setCPUThrottlingRate", { rate }) };
}

async function timeClick(page, target, isShown) {
  await page.evaluate(`void (window.timing = timeUntil(() => ${isShown}))`);
  await target.click();
  return page.evaluate("timing");
}

const spread = (words, count, shift = 0) =>
  Array.from({ length: count }, (_, i) => words[Math.floor((i * words.length) / count) + shift]);

async function answersOf(page, list) {
  const file = await (await page.request.get(`/lists/${list}/1.json`)).json();
  return file.answers.map(({ word }) => word);
}

/** Each position is one tap from the one in the address, whose search is still running. */
async function timeSuggestions(list) {
  const { page, throttle } = await throttledPage();
  const before = { absent: "correct", present: "absent", correct: "present" };
  const timings = [];
  for (const answer of spread(await answersOf(page, list), POSITIONS, 5)) {
    const marks = markGuess(OPENERS[list], answer);
    const clue = formatClue({ word: OPENERS[list], marks: marks.with(0, before[marks[0]]) });
    await throttle(1);
    await page.goto(`/solver?list=${list}&clues=${clue}`);
    await page.locator('[data-advice][aria-busy="false"]').waitFor({ state: "attached" });
    await throttle(RATE);
    const shown = `document.querySelector('[data-advice][aria-busy="false"] [data-suggestion]')`;
    timings.push(await timeClick(page, page.locator("[data-mark]").first(), shown));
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
      ...{ id: crypto.randomUUID(), list, version: 1, answer, guesses },
      ...{ hard: false, hints: true, assisted: false, finishedAt: new Date().toISOString() },
    });
    await page.goto(`/game/${game.id}`);
    const review = page.getByRole("button", { name: "Review" });
    await review.waitFor();
    await throttle(RATE);
    timings.push(await timeClick(page, review, `document.querySelector('[data-turn="6"]')`));
    await page.close();
  }
  return timings;
}

function report(name, timings, budget) {
  const figures = (values) => {
    const sorted = values.toSorted((a, b) => a - b).map(Math.round);
    return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`;
  };
  const walls = timings.map(({ wall }) => wall);
  const slowed = timings.map(({ wall, worker }) => wall + (RATE - 1) * worker);
  const task = Math.max(...timings.map((timing) => timing.task));
  console.log(`${name} (budget ${budget} ms)`);
  console.log(`  as Chromium throttles: ${figures(walls)}`);
  console.log(`  worker's time x${RATE} too: ${figures(slowed)}`);
  console.log(`  longest main-thread task: ${task ? `${task} ms` : `under ${BUDGET_MS.task} ms`}`);
  if (Math.max(...slowed) > budget || task > BUDGET_MS.task) process.exitCode = 1;
}

try {
  for (const list of Object.keys(OPENERS)) {
    report(`${list}: first suggestions`, await timeSuggestions(list), BUDGET_MS.suggestions);
    report(`${list}: six-guess review`, await timeReviews(list), BUDGET_MS.review);
  }
} finally {
  await browser.close();
  await server.stop();
}
