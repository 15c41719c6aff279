import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { query } from "./support/api";
import { guess, openGame, scoredTiles } from "./support/game";

async function fillStorage(page, entries) {
  await page.goto("/robots.txt");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(key, JSON.stringify(value));
  }, entries);
}

// The fixture is what release 1.0 left in a browser. It is never edited: every release must open it.
test("browser storage of format 1 opens whole", async ({ page }) => {
  const stored = JSON.parse(
    readFileSync(new URL("fixtures/browser-storage-v1.json", import.meta.url)),
  );
  // A game's id belongs to the first player to upload it, and this test may run more than once.
  const gameId = randomUUID();
  stored["itsumoji.v1.practice-queue"][0].id = gameId;
  await fillStorage(page, stored);

  await openGame(page, "/play/ja/practice");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".flick-key")).toHaveCount(10);
  await expect(scoredTiles(page)).toHaveText([..."ありがとうしゅっぱつ"]);
  await expect
    .poll(() => page.evaluate(() => localStorage["itsumoji.v1.practice-queue"] ?? ""))
    .not.toContain(gameId);
  expect(await query(page.request, "game.get", { gameId })).toMatchObject({ status: "won" });

  await openGame(page, "/play/en/four");
  await expect(page.getByRole("button", { name: "1面目（正解済み）" })).toBeVisible();
  await openGame(page, "/play/en/adversary");
  await expect(scoredTiles(page)).toHaveText([..."crane"]);
});

test("damaged storage is passed over, and the game still plays", async ({ page }) => {
  await fillStorage(page, {
    "itsumoji.v1.preferences": { theme: 7, list: "../x" },
    "itsumoji.v1.practice.en": { id: "x", version: 1, answers: null },
    "itsumoji.v1.practice-queue": "x",
  });
  await openGame(page, "/play/en/practice");
  await guess(page, "crane");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});
