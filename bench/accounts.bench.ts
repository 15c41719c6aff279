// How soon a guess on one device shows on another, and what finding the session costs a guess.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { accountEvents } from "../apps/api/src/modules/accounts/events";
import { userOfCookie } from "../apps/api/src/platform/auth";
import { createAuth } from "../apps/api/src/platform/auth/better-auth";
import { readConfig } from "../apps/api/src/platform/config";
import { openPlatform } from "../apps/api/src/platform/platform";
import { findChromium } from "../e2e/support/chromium.js";
import { PHONE } from "../e2e/support/devices";
import { startServer } from "../e2e/support/server";

const LIVE_BUDGET_MS = 1000;
const LOOKUPS = 300;
const ACCOUNT = { name: "Aki", email: "aki@example.org", password: "a good password" };
const GUESSES = {
  en: ["fuzzy", "jiffy", "queue", "vivid", "mummy"],
  ja: ["ありがとう", "こんにちは", "おかあさん", "しゅくだい", "はんばーぐ"],
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function liveUpdates() {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const open = () => browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: "block" });
    const [phone, laptop] = [await open(), await open()];
    await phone.request.post("/api/auth/sign-up/email", { data: ACCOUNT });
    await laptop.request.post("/api/auth/sign-in/email", { data: ACCOUNT });
    const times = [];
    for (const [list, words] of Object.entries(GUESSES)) {
      for (const page of [phone, laptop]) {
        await Promise.all([page.waitForResponse("**/api/live"), page.goto(`/play/${list}`)]);
        await page.locator('main [aria-busy="false"]').waitFor();
      }
      const field = phone.locator("main [enterkeyhint=go]");
      for (const [turn, word] of words.entries()) {
        if (await phone.locator("[data-result]").count()) break;
        await field.fill(word);
        const shown = laptop.waitForFunction(
          (before) => document.querySelectorAll("main [data-mark]").length > before,
          5 * turn,
        );
        times.push(await timed(() => Promise.all([field.press("Enter"), shown])));
      }
    }
    return times;
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function sessionLookups() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
  const platform = await openPlatform(readConfig({ DATA_DIR }));
  try {
    const auth = createAuth(platform, { ...accountEvents(platform), mail: async () => {} });
    const { headers } = await auth.api.signUpEmail({ body: ACCOUNT, returnHeaders: true });
    const [cookie] = headers.get("set-cookie").split(";");
    const lookups = {
      ours: () => userOfCookie(platform, decodeURIComponent(cookie.split("=")[1])),
      library: () => auth.api.getSession({ headers: new Headers({ cookie }) }),
    };
    const times = { ours: [], library: [] };
    for (const [name, find] of Object.entries(lookups)) {
      if (!(await find())) throw new Error(`The ${name} lookup found no session`);
    }
    for (let round = 0; round < LOOKUPS; round++) {
      for (const name of Object.keys(times)) times[name].push(await timed(lookups[name]));
    }
    return { ours: median(times.ours), library: median(times.library) };
  } finally {
    await platform.close();
    rmSync(DATA_DIR, { recursive: true });
  }
}

const times = await liveUpdates();
const worst = Math.max(...times);
console.log(
  `Enter on one device to tiles on another, ${times.length} guesses: median ${median(times).toFixed(0)} ms, worst ${worst.toFixed(0)} ms (budget ${LIVE_BUDGET_MS} ms)`,
);
const { ours, library } = await sessionLookups();
console.log(
  `Session lookup on PGlite: ${ours.toFixed(2)} ms, against ${library.toFixed(2)} ms for Better Auth's getSession (${(library / ours).toFixed(1)} times)`,
);
if (worst > LIVE_BUDGET_MS) process.exitCode = 1;
