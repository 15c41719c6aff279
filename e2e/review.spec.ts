// Games whose answer list nobody knows: those of other sites, and challenges.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { mutate, query, signUpAdmin } from "./support/api";
import { expectAccessible } from "./support/axe";
import { button, numberIn, suggestions } from "./support/coach";
import { guess, openGame, scoredTiles } from "./support/game";
import { openPractice } from "./support/practice";

const listFile = async ({ request }, list) => (await request.get(`/lists/${list}/1.json`)).json();
const judged = (page) => page.locator("[data-skill]");
const skillOf = async (turn) => Number(await turn.getAttribute("data-skill"));
const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= 360);

/** The marks, worked out apart from the product. */
function marksOf(word, answer) {
  const spare = [...answer].filter((letter, i) => letter !== word[i]);
  const take = (letter) => spare.includes(letter) && spare.splice(spare.indexOf(letter), 1);
  return [...word].map((it, i) => (it === answer[i] ? "g" : take(it) ? "y" : "r")).join("");
}

async function colourLastRow(page, word, answer) {
  const row = page.locator("li", { has: page.locator("[data-mark]") }).last();
  await expect(row.locator("[data-mark]")).toHaveText([...word]);
  for (const [i, code] of [...marksOf(word, answer)].entries()) {
    const tile = row.locator("[data-mark]").nth(i);
    const mark = { g: "correct", y: "present", r: "absent" }[code];
    while ((await tile.getAttribute("data-mark")) !== mark) await tile.click();
  }
}

test("the solver finds GUANO, which is none of our answers, and leads to its review", async ({
  page,
}) => {
  const { answers } = await listFile(page, "en");
  expect(answers.map(({ word }) => word)).not.toContain("guano");
  await page.goto(`/solver?list=en&clues=crank:${marksOf("crank", "guano")}`);
  await page.getByRole("textbox").fill("dight");
  await button(page, "Add").click();
  await colourLastRow(page, "dight", "guano");
  await expect(page.locator("[data-candidate]").first()).toHaveText(/^slang.*\d%$/);
  await expect(page.locator("[data-candidate=guano]")).toBeVisible();
  await expect(page.locator("[data-rare] [data-candidate]")).toHaveCount(0);
  await page.locator("[data-rare] summary").click();
  await expect(page.locator("[data-rare] [data-candidate]").first()).toBeVisible();
  await expectAccessible(page);

  const closed = page.getByRole("switch", { name: "This site’s answers only" });
  await closed.click();
  await expect(page.getByText("Only one word fits, among the answers of “English”")).toBeVisible();
  await closed.click();

  let turns = 2;
  for (let word = ""; word !== "guano"; turns++) {
    await expect(page.locator('[aria-busy="false"]').getByText(/Proved|Only one/)).toBeVisible();
    word = await suggestions(page).first().getAttribute("data-suggestion");
    await suggestions(page).first().click();
    await expect(page.locator("[data-advice]")).toHaveAttribute("aria-busy", "false");
    await expect(page.locator("[data-contradicts]")).toHaveCount(0);
    if (word === "guano") await button(page, "It was the answer").click();
    else await colourLastRow(page, word, "guano");
  }
  expect(turns).toBeLessThanOrEqual(6);
  await page.getByRole("link", { name: "Review this game" }).click();
  await expect(judged(page)).toHaveCount(turns);
  expect(page.url()).toMatch(/\/review\?list=en&guesses=crank,dight,.*guano$/);
});

test("a game from elsewhere is typed in, reviewed and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/solver");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Review a game" }).click();
  // The solver has a list to choose too.
  await expect(page.getByLabel("Your guesses")).toBeVisible();
  await page.getByRole("combobox", { name: "Word list" }).selectOption("en");
  await page.getByLabel("Your guesses").fill("SLATE crony\nguano");
  await page.getByRole("switch", { name: "Hard mode" }).click();
  await button(page, "Review").click();
  await expect(page.locator("main").getByRole("alert")).toContainText(
    "Guess 2, “crony”: Hard mode",
  );
  await expectAccessible(page);
  await page.getByRole("switch", { name: "Hard mode" }).click();
  await button(page, "Review").click();

  await expect(judged(page)).toHaveCount(3);
  await expect(page).toHaveURL("/review?list=en&guesses=slate,crony,guano");
  const [first, , last] = await judged(page).all();
  await expect(first.locator(".tile").nth(2)).toHaveAttribute("data-look", "correct");
  const { answers, guesses } = await listFile(page, "en");
  expect(await numberIn(first.locator("[data-words=before]"))).toBe(guesses.length);
  expect(await skillOf(last)).toBeGreaterThan(0);

  const named = (part) => first.locator(`[data-${part}]`).getAttribute(`data-${part}`);
  const choice = await named("choice");
  const { meanings } = answers.find(({ word }) => word === choice);
  await expect(first.locator("[data-choice]")).toContainText(meanings[0]);
  expect(await named("best")).not.toBe(choice);
  await expect(page.locator("figure")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Share").click();
  await expect(button(page, "Copied")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split("\n")).toEqual([
    expect.stringContaining("Spoiler"),
    `${page.url()}&openExternalBrowser=1`,
  ]);
  await button(page, "Another game").click();
  await expect(page.getByLabel("Your guesses")).toBeEmpty();
  await page.goBack();
  await expect(judged(page)).toHaveCount(3);
});

test("a game that used every turn is asked about, and its review joins the stats", async ({
  page,
}) => {
  await page.goto("/review");
  await expect(page.getByRole("combobox", { name: "Word list" })).toHaveValue("en");
  await page.getByLabel("Your guesses").fill("slate catch hatch latch match patch");
  await button(page, "Review").click();
  await expect(page.locator("[data-won-or-lost]")).toContainText("Was PATCH the answer?");
  await button(page, "No, I’ll give the answer").click();
  await page.keyboard.type("watch");
  await button(page, "Review").click();
  await expect(judged(page)).toHaveCount(6);
  await expect(page.locator("[data-keep]")).toContainText("In your stats");
  const address = page.url();

  await page.goto("/review?list=en&guesses=slate,crony,guano");
  await expect(button(page, "This is my game: add it to my stats")).toBeVisible();
  await page.goto("/stats?list=en");
  await page.getByText("Your last review").click();
  await page.locator("#elsewhere").getByRole("link", { name: /watch/ }).click();
  await expect(judged(page)).toHaveCount(6);
  expect(page.url()).toContain(address);
  await button(page, "Remove").click();
  await expect.poll(() => query(page.request, "coach.outsideReviews")).toEqual([]);
});

test("the solver takes marks as people have them, and lists in any writing", async ({ page }) => {
  const field = page.getByRole("textbox");
  const enter = (text) => field.fill(text).then(() => field.press("Enter"));
  const clues = () => new URL(page.url()).searchParams.get("clues");
  await page.goto("/solver");
  for (const text of ["crane 01020", "moist:BYBGB", "bulky .y.g."]) await enter(text);
  await expect.poll(clues).toBe("crane:ryrgr,moist:ryrgr,bulky:ryrgr");

  await page.goto("/solver?list=en&closed=1");
  await field.evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "Puzzle 1,234 4/6\n\n🟩🟩🟩⬛⬛\n🟩🟩🟩⬜⬜\n🟧🟧🟧⬛⬛");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  for (const word of ["snare", "snack", "snail"]) await enter(word);
  await expect.poll(clues).toBe("snare:gggrr,snack:gggrr,snail:gggrr");
  // None of our answers fits, and the allowed words keep their weights.
  await expect(suggestions(page).first()).toHaveAttribute("data-suggestion", "snafu");

  await page.goto("/solver?list=.file");
  for (const [words, clue, left] of [
    ["1+2=3 2+1=3 3-1=2 2*3=6 6/3=2", "2*3=6 yrggy", "6/3=2"],
    ["KİTAP BALIK ÇİÇEK KALEM IRMAK", "ırmak yrryg", "BALIK"],
    ["அம்மா அப்பா தம்பி மரம்", "அப்பா 200", "அம்மா"],
  ]) {
    const buffer = Buffer.from(words.replaceAll(" ", "\n"));
    const file = { name: "words.txt", mimeType: "text/plain", buffer };
    await page.locator("[type=file]").first().setInputFiles(file);
    await expect(page.locator("[data-candidate] b")).toHaveText(words.split(" "));
    await enter(clue);
    await expect(page.locator("[data-candidate] b")).toHaveText([left]);
    await button(page, "Undo").click();
  }
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("a lost game in hard mode is reviewed from romaji", async ({ page }) => {
    await page.goto(
      "/review?list=ja&guesses=shukudai,benkyou&answer=arigatou&hard=1&hints=1&limit=2",
    );
    await expect(judged(page).locator(".tile-row")).toHaveText(["しゅくだい", "べんきょう"]);
    await expect(page.getByText("答えは「ありがとう」でした。")).toBeVisible();
    await expect(judged(page).last()).toContainText("最後の1回は");
    await expect(page.getByText("URLには答えが含まれます")).toBeVisible();
  });
});

test("help and review in a challenge count every word that its maker could pick", async ({
  page,
  request,
}) => {
  const challenge = await mutate(request, "challenges.create", { list: "en", word: "snafu" });
  const board = await mutate(page.request, "challenges.accept", challenge);
  const played = ["snare", "snack", "snail"];
  const { guesses } = await listFile(page, "en");
  const fitting = guesses.filter((word) =>
    played.every((it) => marksOf(it, word) === marksOf(it, "snafu")),
  );
  for (const [i, word] of played.entries()) {
    await mutate(page.request, "game.guess", { gameId: board.id, turn: i + 1, word });
  }
  await openGame(page, `/game/${board.id}`);
  await button(page, "Get help").click();
  await expect(page.locator("[data-help=count] [role=status]")).toHaveText(
    new RegExp(`\\b${fitting.length} words? fits? your clues\\.$`),
  );
  await page.keyboard.press("Escape");
  // The plurals SNAGS and SNAPS fit too, and are no likelier.
  await guess(page, "snafu");
  await button(page, "Review").click();
  await expect(judged(page)).toHaveCount(4);
  expect(await skillOf(judged(page).last())).toBeGreaterThan(85);
});

test("help and review work at each length of a list of any length", async ({ page }) => {
  const { request } = page;
  await signUpAdmin(request);
  const about = { name: "Mixed", language: "en", length: "any", visibility: "link" };
  const { id: list } = await mutate(request, "admin.lists.create", about);
  const games = [
    ["ax", "ox"],
    ["plum", "pear"],
    ["strawberry", "watermelon"],
  ];
  const file = Buffer.from(games.flat().join("\n")).toString("base64");
  await mutate(request, "admin.import.commit", { list, file });
  const { revision } = await query(request, "admin.versions.review", { list });
  await mutate(request, "admin.versions.publish", { list, version: 0, revision });

  for (const words of games) {
    await page.goto(`/review?list=${list}&guesses=${words}`);
    await expect(judged(page)).toHaveCount(2);
    await expect(page.locator("figure")).toBeVisible();
    expect(await fitsWidth(page)).toBe(true);
  }
  // No dictionary has words of ten letters, so any letters are a guess.
  await openPractice(page, list, "watermelon");
  await guess(page, "aaaaabbbbb");
  await button(page, "Get help").click();
  await page.locator("[data-help=suggestion] button").click();
  await expect(
    page.getByText("Only 1 word fits your clues, among the answers of “Mixed”"),
  ).toBeVisible();
  await expect(page.locator("[data-suggestion]")).toHaveAttribute("data-suggestion", "watermelon");
  await page.keyboard.press("Escape");
  await guess(page, "watermelon");
  await button(page, "Review").click();
  await expect(judged(page).last()).toContainText("only word left, among the answers of “Mixed”");
});

test("one word is said to fit only if no other does, or the list is named", async ({ page }) => {
  const { guesses, answers } = await listFile(page, "en");
  const listed = new Set(answers.map((it) => it.word));
  const picks = fc.infiniteStream(fc.noBias(fc.nat()));
  const games = fc.sample(fc.tuple(fc.constantFrom(...listed), picks), { seed: 15, numRuns: 8 });
  // Games stop where a claim is made: at one allowed word or, in every other, at one listed answer.
  const positions = games.map(([answer, picks], i) => {
    const clues = [];
    let fitting = guesses;
    const isRival = (word) => word !== answer && (i % 2 === 0 || listed.has(word));
    while (fitting.some(isRival) && clues.length < 11) {
      const rivals = fitting.filter(isRival);
      const played = rivals[picks.next().value % rivals.length];
      clues.push([played, marksOf(played, answer)]);
      fitting = fitting.filter((word) => marksOf(played, word) === marksOf(played, answer));
    }
    return { answer, clues, fitting };
  });
  const seen = new Set();
  // Next follows the address, so one page and one solver serve every position.
  const go = (path) => page.evaluate((to) => history.pushState(null, "", to), path);

  for (const closed of ["", "&closed=1"]) {
    await page.goto(`/solver?list=en${closed}`);
    await expect(suggestions(page).first()).toBeVisible();
    for (const { clues, fitting } of positions) {
      await go(`?list=en&strategy=entropy&clues=${clues.map((it) => it.join(":"))}${closed}`);
      await expect(scoredTiles(page)).toHaveText([...clues.map(([played]) => played).join("")]);
      await expect(suggestions(page).first()).toBeVisible();
      const [claim] =
        /Only one word fits.*/.exec(await page.locator("[data-advice]").innerText()) ?? [];
      if (claim && !claim.includes("“English”")) expect(fitting).toHaveLength(1);
      if (!closed) expect(claim !== undefined).toBe(fitting.length === 1);
      if (claim) seen.add(fitting.length === 1 ? "alone" : "among others");
    }
  }
  expect([...seen].sort()).toEqual(["alone", "among others"]);

  await page.goto("/review?list=en");
  await expect(button(page, "Review")).toBeVisible();
  for (const { answer, clues, fitting } of positions) {
    const played = [...clues.map(([it]) => it), answer];
    await go(`?list=en&limit=12&guesses=${played}`);
    await expect(judged(page).locator(".tile-row")).toHaveText(played);
    const said = await judged(page).last().innerText();
    expect(said.includes("only word")).toBe(fitting.length === 1);
  }
});

test("the solver and the review look up kanji", async ({ page }) => {
  await page.goto("/solver?list=ja");
  await page.getByRole("textbox").fill("猫");
  await button(page, "Add").click();
  await expect(page.getByText("“猫” is a kanji")).toBeVisible();
  await page.getByRole("textbox").fill("宿題");
  await button(page, "Add").click();
  await expect(page.locator("li [data-mark]")).toHaveText([..."しゅくだい"]);

  await page.goto("/review?list=ja");
  await expect(page.locator("textarea")).toHaveAttribute("lang", "ja");
  await page.locator("textarea").fill("図書館 arigatou 宿題");
  await page.locator("main [type=submit]").click();
  await page.getByRole("button", { name: "としょかん" }).click();
  await expect(page).toHaveURL(RegExp(encodeURI("guesses=としょかん,ありがとう,しゅくだい")));
});

test("the solver names a clue that is in another list's letters, and leaves it out", async ({
  page,
}) => {
  for (const [list, clue] of [
    ["ja", "crane:rrrrr"],
    ["en", "しゅくだい:rrrrr"],
  ]) {
    await page.goto(`/solver?list=${list}&clues=${clue}`);
    await expect(page.getByText(`is left out: ${clue}`)).toBeVisible();
    await expect(page.locator("li [data-mark]")).toHaveCount(0);
  }
});
