// Draws the app's icons and the preview of shared links from icon.svg: `pnpm tsx e2e/artwork.ts`.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./support/chromium.js";

const at = (name) => new URL(`../apps/web/public/${name}`, import.meta.url).pathname;
const icon = readFileSync(at("icon.svg"), "utf8");

const LOOKS = {
  g: "background:#2f6647;color:#fff;border-radius:18px",
  y: "background:#f4cf62;border-radius:50%;box-shadow:inset 0 0 0 4px #927c3b",
  r: "background:#dfd9ce;color:#575046;border-radius:18px",
};
const tiles = [..."ことばあて"].map(
  (kana, i) =>
    `<b style="width:150px;font-size:88px;line-height:146px;padding-bottom:4px;${LOOKS["gyrgg"[i]]}">${kana}</b>`,
);
const preview = `
  <div lang="ja" style="height:630px;display:grid;place-content:center;gap:44px;text-align:center;background:#f7f2e8;color:#29241f;font-family:'Noto Sans CJK JP'">
    <div style="display:flex;justify-content:center;align-items:center;gap:28px;font:bold 76px 'Noto Serif CJK JP'">
      <div style="width:104px;height:104px;display:flex;rotate:-3deg">${icon}</div>いつもじ Itsumoji
    </div>
    <div style="display:flex;gap:16px;justify-content:center">${tiles.join("")}</div>
    <div style="font-size:34px;color:#62594e">A daily word game in Japanese kana and English</div>
  </div>`;

const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, width, height, html] of [
  ["icon-192.png", 192, 192, icon],
  ["icon-512.png", 512, 512, icon],
  ["icon-maskable.png", 512, 512, icon.replace('rx="20"', "")],
  ["preview.png", 1200, 630, preview],
]) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin:0">${html}`);
  await page.screenshot({ path: at(name), omitBackground: true });
}
await browser.close();
