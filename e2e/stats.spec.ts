import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP, TIME_ZONE } from "./support/devices";
import { scoredTiles, todaysPuzzle } from "./support/game";

const section = (page, name) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });

/** Wins today's puzzle in two, and loses a practice game. */
async function playToday({ request }, list) {
  const { answer, wrong } = await todaysPuzzle(list);
  const board = await mutate(request, "game.start", { list, timeZone: TIME_ZONE });
  for (const [i, word] of [wrong[0], answer].entries()) {
    await mutate(request, "game.guess", { gameId: board.id, turn: i + 1, word });
  }
  await mutate(request, "game.uploadPractice", {
    id: randomUUID(),
    list,
    version: board.list.version,
    hard: false,
    hints: false,
    answer: wrong[6],
    guesses: wrong.slice(0, 6),
    finishedAt: new Date().toISOString(),
  });
}

test("daily and practice are shown apart, and each game reopens", async ({ page }) => {
  await playToday(page, "en");
  await page.goto("/stats?list=en");
  const figures = section(page, "Record").getByRole("definition");
  await expect(figures).toHaveText(["1", "100%", "1", "1"]);
  await expect(section(page, "Record")).toContainText("2 guesses: 1 win");
  // One day makes no trend.
  await expect(section(page, "Guesses per win")).toBeHidden();
  const today = section(page, "Calendar").getByRole("link", { name: /Won in 2/ });
  await expect(today).toHaveAttribute("aria-current", "date");
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Practice" }).check();
  await expect(figures).toHaveText(["1", "0%"]);
  await section(page, "History").getByRole("link", { name: /Lost/ }).click();
  await expect(scoredTiles(page)).toHaveCount(30);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Practice" })).toBeChecked();

  await page.getByLabel("Word list").selectOption("ja");
  await expect(page.getByRole("link", { name: "Practise" })).toHaveAttribute(
    "href",
    "/play/ja/practice",
  );
});

test("with no connection the page says so, and can try again", async ({ page }) => {
  await page.route("**/api/trpc/stats.overview*", (route) => route.abort());
  await page.goto("/stats?list=en");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("can’t be reached", {
    timeout: 15_000,
  });
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
});

test.describe("in Japanese, on a desktop", () => {
  test.use({ ...DESKTOP, locale: "ja-JP", colorScheme: "dark" });

  test("a record is previewed, imported, replaced from a file and removed", async ({ page }) => {
    await playToday(page, "ja");
    await page.goto("/stats?list=ja");
    const figures = section(page, "これまでの記録").getByRole("definition");
    const dialog = page.getByRole("dialog");
    const save = dialog.getByRole("button", { name: "引き継ぐ", exact: true });
    const record = { played: 9, won: 7, currentStreak: 3, maxStreak: 5, distribution: { 4: 7 } };

    await page.getByRole("button", { name: "記録を引き継ぐ" }).click();
    await dialog.getByRole("textbox").fill(JSON.stringify({ ...record, played: 6 }));
    await expect(dialog.getByRole("alert")).toHaveText(
      "正解数（7）がプレイ回数（6）を超えています。",
    );
    await expect(save).toBeDisabled();
    const oneLoss = { ...record, played: 400, won: 399, distribution: { 4: 399 } };
    await dialog.getByRole("textbox").fill(JSON.stringify(oneLoss));
    await expect(dialog.getByRole("definition")).toHaveText(["400", "99%", "3", "5"]);
    await dialog.getByRole("textbox").fill(`'${JSON.stringify(record)}'`);
    await expect(dialog.getByRole("definition")).toHaveText(["9", "78%", "3", "5"]);
    await expectAccessible(page);
    await save.click();
    await expect(figures).toHaveText(["10", "80%", "3", "5"]);
    await expect(page.getByText("引き継いだ記録を含む")).toBeVisible();
    expect(await query(page.request, "stats.get", { list: "ja" })).toMatchObject({ played: 1 });

    const other = {
      gamesPlayed: 3,
      gamesWon: 3,
      currentStreak: 2,
      maxStreak: 2,
      guesses: { 3: 3 },
    };
    await page.getByRole("button", { name: "引き継ぎ直す" }).click();
    await dialog.getByLabel("ファイルから選ぶ").setInputFiles({
      name: "stats.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${JSON.stringify(other)}\r\n`, "utf16le"),
    });
    await save.click();
    await expect(figures).toHaveText(["4", "100%", "2", "2"]);

    await page.getByRole("button", { name: "削除する" }).click();
    await dialog.getByRole("button", { name: "削除する" }).click();
    await expect(figures).toHaveText(["1", "100%", "1", "1"]);
  });
});
