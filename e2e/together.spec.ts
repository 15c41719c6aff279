import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { exportEntries } from "../packages/words/src/reader/index";
import { mutate, query } from "./support/api";
import { expectAccessible } from "./support/axe";
import { DESKTOP } from "./support/devices";
import { gameReady, guess, scoredTiles, showAnswer } from "./support/game";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });
const tab = (page, name) => page.getByRole("radio", { name, exact: true });
const gameOf = (page, name) => page.getByRole("listitem").filter({ hasText: name });

/** Another person's browser, with the options of this run. */
async function another(browser, options = {}) {
  const context = await browser.newContext(options);
  return context.newPage();
}

test("a challenge goes from one browser to another, and its result comes back", async ({
  page: maker,
  browser,
}) => {
  await maker.goto("/challenges");
  await maker.getByLabel("Word list").selectOption("ja");
  await maker.getByLabel("Your word").fill("shukuda");
  await maker.getByLabel("Clue").fill("<b>After school</b>");
  await maker.getByLabel("Your name").fill("Aki");
  await button(maker, "Make the link").click();
  await expect(maker.getByRole("main").getByRole("alert")).toContainText("exactly 5 letters");
  await expectAccessible(maker);
  await maker.getByLabel("Your word").fill("shukudai");
  await button(maker, "Make the link").click();
  const url = await maker.getByLabel("Link", { exact: true }).inputValue();

  const friend = await another(browser, { locale: "ja-JP" });
  const bodies = [];
  friend.on("response", (response) => {
    if (/\/api\/trpc|\/challenges/.test(response.url())) bodies.push(response.text().catch(String));
  });
  await friend.goto(url);
  await expect(friend.getByRole("heading", { name: "Akiさんからの挑戦状" })).toBeVisible();
  await expectAccessible(friend);
  await friend.getByLabel("あなたの名前").fill("べん");
  await button(friend, "挑戦する").click();
  await gameReady(friend);
  await expect(friend.getByText("<b>After school</b>")).toBeVisible();
  await guess(friend, "ありがとう");
  const seen = [url, ...(await Promise.all(bodies))].join();
  expect(seen).toContain("ありがとう");
  expect(seen).not.toMatch(/しゅくだい|宿題|shukudai/);

  await friend.reload();
  await expect(scoredTiles(friend)).toHaveCount(5);
  await guess(friend, "しゅくだい");
  await expect(friend.getByText("2回目で正解！")).toBeVisible();

  await expect(gameOf(maker, "べん")).toContainText("Solved in 2");
  await expect(gameOf(maker, "べん")).toContainText("ありがとうしゅくだい");
  await expectAccessible(maker);
  await friend.context().close();
});

test("a class of three, from the teacher's workbook to the exported results", async ({
  browser,
}) => {
  test.slow();
  const teacher = await another(browser, DESKTOP);
  await teacher.goto("/groups");
  await button(teacher, "New group").click();
  await teacher.getByLabel("Group’s name").fill("3年B組");
  await teacher.getByLabel("Your name").fill("Sensei");
  await tab(teacher, "A class").check();
  await button(teacher, "Make the group").click();

  // Only one word has four kana, so it is today's.
  const words = [
    ["しゅくだい", "宿題", "homework"],
    ["せんせい", "先生", "teacher"],
    ["さくら", "桜", "cherry tree"],
  ].map(([word, spelling, meaning]) => ({
    word,
    spellings: [spelling],
    meanings: [meaning],
    role: "answer",
  }));
  await teacher.getByLabel("List’s name").fill("Unit 3");
  await teacher.getByLabel("Letters in a word").selectOption("5");
  await teacher.getByLabel("Guesses").selectOption("2");
  await teacher.getByLabel("Choose a file").setInputFiles({
    name: "unit-3.xlsx",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(exportEntries(words, "xlsx")),
  });
  await button(teacher, "4 kana: 1 word").click();
  await expect(teacher.getByRole("cell", { name: "せんせい 先生" })).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, "Import 1 word").click();

  const url = await teacher.getByLabel("Link", { exact: true }).inputValue();
  expect(url).toMatch(/\/join\/\w{12}\?openExternalBrowser=1$/);
  await button(teacher, "QR code").click();
  await expect(teacher.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(teacher);
  const code = await teacher
    .getByRole("dialog")
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .innerText();

  const pupils = [await another(browser), await another(browser), await another(browser)];
  const [aki, ben, cho] = pupils;
  const join = async (page, name) => {
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join").click();
  };
  const play = async (page, ...guesses) => {
    await link(page, "Play today’s puzzle").click();
    await gameReady(page);
    await guess(page, ...guesses);
    if (guesses.at(-1) !== "せんせい") await showAnswer(page);
    await link(page, "See how the others did").click();
  };
  await aki.goto(url);
  await join(aki, "Aki");
  await play(aki, "がっこう", "せんせい");
  await ben.goto(url);
  await join(ben, "=Ben");
  await play(ben, "ともだち", "にんじん");

  // The third has no camera, picks a name that is taken, and looks before playing.
  await cho.goto("/groups");
  await cho.getByLabel("Code").fill(code.toLowerCase());
  await button(cho, "Continue").click();
  await join(cho, "AKI");
  await expect(cho.getByText("Someone in the group has that name")).toBeVisible();
  await join(cho, "ちょう");
  await expect(gameOf(cho, "Aki")).toContainText("Solved in 2");
  expect(await cho.content()).not.toMatch(/>せ<|せんせい|>が</);
  await expectAccessible(cho);
  await play(cho, "せんせい");
  await expect(gameOf(cho, "Aki")).toContainText("がっこうせんせい");
  await tab(cho, "Week").check();
  await expect(cho.getByRole("row")).toHaveText([/Name/, /^1ちょう12$/, /^2Aki21$/, /^=Ben×0$/]);
  await expectAccessible(cho);

  await expect(teacher.getByText("3 people have joined")).toBeVisible();
  await teacher.keyboard.press("Escape");
  await tab(teacher, "Words").check();
  await expect(gameOf(teacher, "1 of 3 missed")).toContainText("Missed by: =Ben");
  await button(teacher, "Show today’s word").click();
  await expect(gameOf(teacher, "1 of 3 missed")).toContainText("先生");
  await expectAccessible(teacher);

  const saving = teacher.waitForEvent("download");
  await teacher.getByRole("link", { name: "Export CSV" }).click();
  const file = readFileSync(await (await saving).path());
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = file
    .toString()
    .trim()
    .replace(/\d{4}-\d\d-\d\d/g, "DATE")
    .split("\r\n");
  expect(rows.slice(1)).toEqual([
    "Aki,DATE,Unit 3,Daily,DATE,せんせい,先生,teacher,Solved,2,がっこう せんせい,,,",
    "'=Ben,DATE,Unit 3,Daily,DATE,せんせい,先生,teacher,Missed,2,ともだち にんじん,,,",
    "ちょう,DATE,Unit 3,Daily,DATE,せんせい,先生,teacher,Solved,1,せんせい,,,",
  ]);

  await tab(teacher, "People").check();
  await button(teacher, "Remove: =Ben").click();
  await button(teacher.getByRole("dialog"), "Remove").click();
  await expect(ben.getByText("You aren’t in this group")).toBeVisible();
  for (const page of [teacher, ...pupils]) await page.context().close();
});

test("the archive plays a past date, apart from the streak", async ({ browser }) => {
  // A new site's first date is that of the last zone, so the first zone always has a past.
  const timeZone = "Pacific/Kiritimati";
  const page = await another(browser, { timezoneId: timeZone });
  const { firstDay: day } = await query(page.request, "lists.get", { list: "en" });
  const scout = await another(browser);
  let board = await mutate(scout.request, "game.start", { list: "en", timeZone, day });
  for (const word of ["xylyl", "fuzzy", "mummy", "immix", "oxbow", "cwtch"]) {
    if (board.status !== "playing") break;
    const turn = board.rows.length + 1;
    board = await mutate(scout.request, "game.guess", { gameId: board.id, turn, word });
  }
  await scout.context().close();

  await page.goto(`/play/en/archive?month=${day.slice(0, 7)}`);
  const date = new Date(day).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });
  await link(page, `${date}, not played`).click();
  await gameReady(page);
  await guess(page, board.answer.word);
  await expect(page.getByText("Solved in 1 guess!")).toBeVisible();

  await page.goBack();
  await expect(link(page, `${date}, solved in 1`)).toBeVisible();

  await page.goto("/play/en/archive?month=2099-01");
  await expect(page.locator("[aria-current=date]")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your archive record" })).toBeVisible();
  await expectAccessible(page);
  expect(await query(page.request, "stats.get", { list: "en" })).toMatchObject({
    played: 0,
    maxStreak: 0,
  });
  await page.context().close();
});

test("a date that no calendar has is said to have no puzzle", async ({ page }) => {
  await page.goto("/play/en/archive/2026-02-30");
  await expect(page.getByText("There is no puzzle on that date.")).toBeVisible();
  await expect(link(page, "Today’s puzzle")).toHaveAttribute("href", "/");
});
