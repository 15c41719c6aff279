// Plays the built app for the README's picture: `pnpm tsx e2e/screenshot.ts`.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "./support/chromium.js";
import { PHONE } from "./support/devices";
import { guess } from "./support/game";
import { openPractice } from "./support/practice";
import { startServer } from "./support/server";

const SCENES = [
  {
    options: { locale: "ja" },
    game: ["ja", "しゅっぱつ", "こんにちは", "しょうがつ", "しゅくだい"],
    finish: (page) => page.keyboard.type("shu"),
  },
  {
    options: { locale: "en", colorScheme: "dark" },
    game: ["en", "torch", "slate", "court"],
    finish: (page) => page.keyboard.type("tor"),
  },
  {
    options: { locale: "en" },
    game: ["ja", "おかあさん", "しゅくだい", "ありがとう", "おかあさん"],
    async finish(page) {
      await page.getByRole("button", { name: "Review" }).click();
      await page.locator("[data-review] figure").waitFor();
    },
  },
];

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const pictures = [];
  for (const { options, game, finish } of SCENES) {
    const [list, answer, ...guesses] = game;
    const page = await browser.newPage({
      ...PHONE,
      ...options,
      baseURL: server.url,
      deviceScaleFactor: 2,
      reducedMotion: "reduce",
    });
    await openPractice(page, list, answer);
    await guess(page, ...guesses);
    await finish(page);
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
