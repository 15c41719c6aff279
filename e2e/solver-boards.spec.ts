import { expect, test } from "@playwright/test";
import { markGuess } from "../packages/core/src/game";
import { formatClue } from "../packages/core/src/solver";
import { expectAccessible } from "./support/axe";
import { button, suggestions } from "./support/coach";
import { PHONE } from "./support/devices";

test.use({ ...PHONE, locale: "en-US" });

const ANSWERS = ["house", "plant", "river"];

test("the solver follows a game of three boards to its end", async ({ page }) => {
  await page.goto("/solver?list=en&closed=1");
  await page.getByText("Strategy and rules").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await expect(page.getByText("Hard mode")).toHaveCount(0);
  const field = page.getByRole("textbox", { name: "Your guess" });
  for (const word of ["crane", "moist"]) {
    const boards = ANSWERS.map((answer) => ({ marks: markGuess(word, answer) }));
    await field.fill(formatClue({ word, boards }));
    await field.press("Enter");
  }
  await expect(page.getByText(/^Proved: /)).toBeVisible();
  await expect(page.getByText(/taken to be independent/)).toBeVisible();
  await expect(page.getByText(/^Board \d: \d+ listed words? left/)).toHaveCount(3);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

  const row = (number) => page.getByRole("listitem", { name: `Row ${number}` });
  await button(row(2), "Board 2: All correct").click();
  await expect(page.getByText(/^Board 2: \d/)).toHaveCount(0);
  await button(page, "Undo").click();
  await row(2).getByRole("group", { name: "Board 3" }).locator("[data-mark]").first().click();
  await expect(page).toHaveURL(/moist:rgrgr\/rrrrg\/yryrr/);
  await button(page, "Start over").click();

  for (const [i, word] of ANSWERS.entries()) {
    await expect(suggestions(page).first()).toBeVisible();
    const boards = ANSWERS.map((answer, b) => (b < i ? null : { marks: markGuess(word, answer) }));
    await field.fill(formatClue({ word, boards }));
    await field.press("Enter");
  }
  await expect(page.getByText("Solved!")).toBeVisible();
});

test("a row that no word fits names its board", async ({ page }) => {
  await page.goto("/solver?list=en&clues=crane:rrrrr/grrrr,crane:rrrrr/rrrrr");
  await expect(page.getByText(/^Board 2: No word fits row 2/)).toBeVisible();
});
