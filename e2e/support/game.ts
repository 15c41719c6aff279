import { expect, request } from "@playwright/test";
import { toKatakana } from "../../packages/core/src/language/index";
import { createSolver } from "../../packages/core/src/solver/index";
import { mutate } from "./api";
import { TIME_ZONE } from "./devices";

const solved = new Map();

async function solve(list, baseURL, timeZone) {
  const guest = await request.newContext({ baseURL });
  let board = await mutate(guest, "game.start", { list, timeZone });
  const file = await (await guest.get(`/lists/${list}/${board.list.version}.json`)).json();
  const answers = file.answers
    .map(({ word }) => word)
    .filter((word) => word.length === board.length);
  const solver = createSolver({ guesses: answers, answers, hints: board.hints });
  while (board.status === "playing") {
    const [word] = solver.candidates(board.rows).candidates;
    board = await mutate(guest, "game.guess", {
      gameId: board.id,
      turn: board.rows.length + 1,
      word,
    });
  }
  await guest.dispose();
  const answer = board.answer.word;
  return { answer, info: board.answer, wrong: answers.filter((word) => word !== answer) };
}

/** Today's `answer`, learnt by solving the puzzle as another guest, and `wrong` words to guess. */
export function todaysPuzzle(list, baseURL = process.env.E2E_URL, timeZone = TIME_ZONE) {
  const key = `${baseURL} ${list} ${timeZone}`;
  if (!solved.has(key)) solved.set(key, solve(list, baseURL, timeZone));
  return solved.get(key);
}

export const scoredTiles = (page) => page.locator("main [data-mark]");
export const typedRow = (page) => page.locator("[data-active]");

/** What the tiles of these words read, in either script: a loanword turns to katakana. */
export const tilesOf = (...words) =>
  [...words.join("")].map((letter) => new RegExp(`^[${letter}${toKatakana(letter)}]$`));

/** Turns down the offer to keep going that follows a loss. */
export const showAnswer = (page) =>
  page.getByRole("button", { name: /^(Show the answer|答えを見る)$/ }).click();

/** Waits until the game on the page has loaded. */
export async function gameReady(page) {
  await expect(page.locator('main [aria-busy="false"]').first()).toBeVisible();
}

export async function openGame(page, path) {
  await page.goto(path);
  await gameReady(page);
}

/** Enters a word as a phone's own keyboard would, and presses Enter. */
export async function submit(page, word) {
  const field = page.locator("main [enterkeyhint=go]");
  await field.fill(word);
  await field.press("Enter");
}

/** Plays words in turn, and waits for each to be scored. */
export async function guess(page, ...words) {
  for (const word of words) {
    const before = await scoredTiles(page).count();
    await submit(page, word);
    await expect.poll(() => scoredTiles(page).count()).toBeGreaterThan(before);
  }
}

/** Opens a page, and waits until it would hear of a change elsewhere. */
export const openLive = (page, path) =>
  Promise.all([page.waitForResponse("**/api/live"), page.goto(path)]);
