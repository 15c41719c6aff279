// Plays the built app for the README's picture: `pnpm tsx e2e/screenshot.ts`.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { markGuess } from "../packages/core/src/game/index";
import { mutate } from "./support/api";
import { findChromium } from "./support/chromium.js";
import { PHONE, TIME_ZONE } from "./support/devices";
import { guess, openGame, todaysPuzzle } from "./support/game";
import { openPractice } from "./support/practice";
import { startServer } from "./support/server";

const SCENES = [
  {
    options: { locale: "ja" },
    async play(page) {
      await openPractice(page, "ja", "しゅっぱつ");
      await guess(page, "こんにちは", "はんばーぐ", "しょうがつ");
      await page.keyboard.type("shu");
    },
  },
  {
    options: { locale: "en", colorScheme: "dark" },
    async play(page) {
      const record = {
        played: 6,
        won: 6,
        currentStreak: 6,
        maxStreak: 6,
        distribution: { 3: 2, 4: 3, 5: 1 },
      };
      const text = JSON.stringify(record);
      await mutate(page.request, "stats.importBaseline", {
        list: "en",
        text,
        includesToday: false,
        timeZone: TIME_ZONE,
      });
      const { answer, wrong } = await todaysPuzzle("en", server.url);
      const sharing = (least) =>
        wrong.find(
          (word) => markGuess(word, answer).filter((mark) => mark !== "absent").length >= least,
        );
      await openGame(page, "/play/en");
      await guess(page, "slate", sharing(3), answer);
      await page.locator("[data-streak]").waitFor();
    },
  },
  {
    options: { locale: "en" },
    async play(page) {
      await mutate(page.request, "player.saveSettings", { romaji: true });
      await openPractice(page, "ja-4", "ともだち");
      await guess(page, "こーひー", "たまねぎ");
      await page.keyboard.type("to");
    },
  },
];

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const pictures = [];
  for (const { options, play } of SCENES) {
    const page = await browser.newPage({
      ...PHONE,
      ...options,
      baseURL: server.url,
      timezoneId: TIME_ZONE,
      deviceScaleFactor: 2,
      reducedMotion: "reduce",
    });
    await mutate(page.request, "player.saveSettings", {
      taught: "correct present absent sound row vowel",
      accountOffered: true,
    });
    await play(page);
    await page.waitForTimeout(500);
    const png = (await page.screenshot()).toString("base64");
    pictures.push(
      `<img src="data:image/png;base64,${png}" width="360" style="border:1px solid #8f836f;border-radius:16px">`,
    );
  }
  const page = await browser.newPage({ viewport: { width: 1134, height: 642 } });
  await page.setContent(`<body style="margin:0;display:flex;gap:24px">${pictures.join("")}`);
  const path = fileURLToPath(new URL("../docs/screenshot.png", import.meta.url));
  await page.screenshot({ path, omitBackground: true });
} finally {
  await browser.close();
  await server.stop();
}
