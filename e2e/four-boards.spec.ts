import { expect, request, test } from "@playwright/test";
import { mutate, query, signIn, signUp } from "./support/api";
import { expectAccessible } from "./support/axe";
import { TIME_ZONE } from "./support/devices";
import { gameReady, openGame, submit, todaysPuzzle } from "./support/game";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const result = (page) => page.locator("[data-result]");
const MISS = "cecum";

/** Today's four words, learnt by losing as another guest. */
async function todaysFour() {
  const guest = await request.newContext({ baseURL: process.env.E2E_URL });
  let board = await mutate(guest, "game.start", { list: "en", boards: 4, timeZone: TIME_ZONE });
  for (let turn = 1; turn <= 9; turn++) {
    board = await mutate(guest, "game.guess", { gameId: board.id, turn, word: MISS });
  }
  await guest.dispose();
  return board.boards.map(({ answer }) => answer.word);
}

/** Plays words in turn, and waits for each on the small boards. */
async function guess(page, ...words) {
  const tiles = page.locator(".small-board > *");
  for (const word of words) {
    const before = await tiles.count();
    await submit(page, word);
    await expect.poll(() => tiles.count()).toBeGreaterThan(before);
  }
}

test("from the menu to a four-board daily, its help, its grid, its review and its record", async ({
  page,
  browser,
}) => {
  const answers = await todaysFour();
  expect(answers).not.toContain((await todaysPuzzle("en")).answer);
  await openGame(page, "/play/en");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Daily four Not played yet" }).click();
  await expect(button(page, "Board 4")).toBeVisible();
  await gameReady(page);
  await guess(page, "tarse", answers[0]);
  await expect(button(page, "Board 1, solved")).toBeVisible();
  await expect(button(page, "Board 2")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);

  await page.reload();
  await button(page, "Get help").click();
  const counts = page.locator("[data-help=count] dd");
  await expect(counts).toHaveText(["Solved", ...Array(3).fill(/^\d+ words?$/)]);
  await page.keyboard.press("Escape");
  await guess(page, ...answers.slice(1));
  await expect(result(page)).toContainText("All four solved in 5 guesses!");
  const shared = await page.getByRole("link", { name: "Post to LINE" }).getAttribute("href");
  const text = decodeURIComponent(shared);
  expect(text).toMatch(/Daily four #\d+ 5\/9\n2️⃣3️⃣\n4️⃣5️⃣\n\n.*⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩.*\/four-daily\b/su);

  await button(page, "Review").click();
  const turns = page.locator("[data-turn][data-skill]");
  await expect(turns).toHaveCount(5, { timeout: 40_000 });
  await expect(turns.first().locator("li")).toHaveText(Array(4).fill(/[\d,]+ → \d+/));
  await expect(turns.last().locator("li")).toHaveText([/Board 4\s*Solved/]);
  await expect(page.getByRole("dialog")).toContainText("Behind you");
  await expectAccessible(page);
  const skill = await page.locator("[data-review] > dl dd").first().textContent();

  const account = await signUp(page.request);
  const laptop = await browser.newPage();
  await signIn(laptop.request, account);
  await laptop.goto("/stats?list=en");
  await laptop.getByRole("radio", { name: "Four boards" }).check();
  await expect(laptop.getByRole("link", { name: /Won in 5/ })).toContainText(answers[3]);
  const latest = laptop.getByText("Latest skill").locator("+ dd");
  await expect(latest).toHaveText(skill, { timeout: 40_000 });
  await button(laptop, "Menu").click();
  await expect(laptop.getByRole("link", { name: "Daily four Solved in 5" })).toBeVisible();
});

test("the daily is played to the last extra guess, and the missed words reach the word book", async ({
  page,
}) => {
  const answers = await todaysFour();
  await openGame(page, "/play/en/four-daily");
  await guess(page, answers[1], ...Array(7).fill(MISS));
  await button(page, "Get help").click();
  await button(page, "Show: A suggested guess").click();
  await expect(page.locator("[data-suggestion]")).toBeVisible({ timeout: 40_000 });
  await page.keyboard.press("Escape");
  await guess(page, MISS);
  await button(page, "Keep going").click();
  await guess(page, answers[0], ...Array(5).fill(MISS));
  await expect(result(page)).toContainText("1 of 4 solved");
  await expect(result(page)).toContainText("Assisted");
  await expect(button(page, `Missed ${answers[0]}`)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, `Missed ${answers[3]}`)).toBeVisible();
  await button(page, "Review").click();
  await expect(page.locator("[data-turn][data-skill]")).toHaveCount(9, { timeout: 40_000 });
  await expect(page.locator('[data-turn="9"]')).toContainText("With help");

  await page.goto("/words");
  for (const word of answers.toSpliced(1, 1)) {
    await expect(page.locator("main").getByText(word, { exact: true }).first()).toBeVisible();
  }
  await expect(page.locator("main").getByText(answers[1], { exact: true })).toHaveCount(0);
});

test("a game that release 1.1 stored opens, and joins the record when it ends", async ({
  page,
}) => {
  const words = ["tiger", "plane", "mouth", "relax"];
  const game = {
    id: "0b0e7c52-6a41-4d7e-8f13-5c2a9d64e811",
    version: 1,
    length: 5,
    answers: words.map((word) => ({ word, spellings: [], meanings: [] })),
    guesses: ["crane", "mouth"],
    ...{ hard: false, hints: false, assisted: false, replaces: false },
  };
  await page.goto("/robots.txt");
  await page.evaluate(
    (it) => localStorage.setItem("itsumoji.v1.four.en", it),
    JSON.stringify(game),
  );
  await openGame(page, "/play/en/four");
  await expect(button(page, "Board 3, solved")).toBeVisible();
  await guess(page, "tiger", "plane", "relax");
  await expect
    .poll(() => query(page.request, "stats.overview", { list: "en", kind: "four" }))
    .toMatchObject({ played: 1, distribution: { 5: 1 } });
});
