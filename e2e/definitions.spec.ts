import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { mutate } from "./support/api";
import { expectAccessible } from "./support/axe";
import { button } from "./support/coach";
import { guess, openGame, scoredTiles } from "./support/game";
import { openPractice } from "./support/practice";

test.use({ locale: "ja-JP" });

const credit = (place) => place.locator("a[href*='edrdg.org']");

test("a guess is explained in Japanese, or else has a dictionary and its English a tap away", async ({
  page,
}) => {
  await openPractice(page, "ja", "ぺにしりん");
  await guess(page, "りょうしん");
  await guess(page, "あいえんか");
  const dialog = page.getByRole("dialog");

  await scoredTiles(page).first().click();
  await expect(dialog).toContainText("父と母");
  await expect(dialog.getByText(/^parents|conscience/)).toHaveCount(0);
  await expect(credit(dialog)).toBeVisible();
  await page.keyboard.press("Escape");

  await scoredTiles(page).last().click();
  await expect(dialog.locator("strong")).toHaveText("愛煙家");
  await expect(dialog.getByRole("link", { name: "辞書で調べる" })).toHaveAttribute(
    "href",
    new RegExp(`/${encodeURIComponent("愛煙家")}$`),
  );
  await expect(dialog).not.toContainText("smoker");
  await button(dialog, "英語で見る").click();
  await expect(dialog).toContainText("smoker");
  await expectAccessible(page);
});

test("a card is asked by its definition, which Anki gets too", async ({ page }) => {
  await mutate(page.request, "wordbook.star", { list: "ja-3", word: "けーき" });
  await page.goto("/words");
  await expect(credit(page.locator("main"))).toBeVisible();
  const search = page.getByRole("searchbox");
  for (const romaji of ["kēki", "keeki"]) {
    await search.fill(romaji);
    await expect(page.locator("[data-card]")).toHaveCount(1);
    await search.fill("和菓子");
    await expect(page.locator("[data-card]")).toHaveCount(0);
  }
  await search.fill("洋菓子");
  await expect(page.locator("[data-card]")).toHaveCount(1);
  const saving = page.waitForEvent("download");
  await button(page, "Anki用に書き出す").click();
  const file = await readFile(await (await saving).path(), "utf8");
  expect(file).toContain("ケーキ\tけーき<br>誕生日などに食べる甘い洋菓子<br>cake");
  await button(page, "カードで復習").click();
  await expect(page.getByRole("dialog")).toContainText("誕生日などに食べる甘い洋菓子");
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow" });

  test("the nudge and the answer have their definitions", async ({ page, context }) => {
    await openGame(page, "/play/en");
    const isKept = async () => (await (await caches.open("itsumoji-lists")).keys()).length === 2;
    await expect.poll(() => page.evaluate(isKept), { timeout: 60_000 }).toBe(true);
    await context.setOffline(true);

    await openPractice(page, "en", "wrist");
    await button(page, "お助け").click();
    await page.locator("[data-help=nudge] button").click();
    await expect(page.locator("[data-help=nudge]")).toContainText("手と腕をつなぐ関節");
    await page.keyboard.press("Escape");
    await guess(page, "wrist");
    await expect(page.locator("[data-result]")).toContainText("手と腕をつなぐ関節");
    await expect(credit(page)).toHaveCount(0);
  });
});
