import { expect, request } from "@playwright/test";
import { createSolver } from "../../packages/core/src/solver/index";
import { mutate } from "./api";
import { TIME_ZONE } from "./devices";

const solved = new Map();

async function solve(list, baseURL) {
  const guest = await request.newContext({ baseURL });
  let board = await mutate(guest, "game.start", { list, timeZone: TIME_ZONE });
  const file = await (await guest.get(`/lists/${list}/${board.list.version}.json`)).json();
  const answers = file.answers.map(({ word }) => word);
  const solver = createSolver({ guesses: file.guesses, answers, hints: board.hints });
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
export function todaysPuzzle(list, baseURL = process.env.E2E_URL) {
  const key = `${baseURL} ${list}`;
  if (!solved.has(key)) solved.set(key, solve(list, baseURL));
  return solved.get(key);
}

export const scoredTiles = (page) => page.locator("main [data-mark]");
export const typedRow = (page) => page.locator("[data-active]");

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
