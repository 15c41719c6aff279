import { addDays, type Day, isFrozen, latestToday } from "@itsumoji/core/calendar";
import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import {
  blockWord,
  DAYS_AHEAD,
  ensureSchedule,
  pinPuzzle,
  recordLook,
  redrawPuzzle,
  swapPuzzles,
  unblockWord,
} from "../../schedule";
import { audit, type Curator } from "../audit";
import { curatedList } from "../lists";
import { knownAnswers } from "./secrecy";

const DAYS_SHOWN = 28;

/** Four weeks of puzzles, with only the answers that this curator knows already. */
export async function calendar(curator: Curator, listId: string, from: Day) {
  const { platform } = curator;
  const { db, clock } = platform;
  await curatedList(db, listId);
  await ensureSchedule(platform, listId);
  const puzzles = await db.puzzle.findMany({
    where: { listId, day: { gte: from, lt: addDays(from, DAYS_SHOWN) } },
    orderBy: { day: "asc" },
  });
  // After the puzzles: a redraw in between takes the look away, and so hides the new word.
  const { knows } = await knownAnswers(curator, listId);
  const blocks = await db.block.findMany({ where: { listId }, orderBy: { createdAt: "desc" } });
  return {
    lastFrozenDay: latestToday(clock.now()),
    lastDrawnDay: addDays(latestToday(clock.now()), DAYS_AHEAD),
    puzzles: puzzles.map((puzzle) => ({
      day: puzzle.day,
      number: puzzle.number,
      pinned: puzzle.pinned,
      void: puzzle.void,
      frozen: isFrozen(puzzle.day, clock.now()),
      answer: puzzle.void || knows(puzzle.day) ? puzzle.answer : null,
    })),
    blocked: blocks.map(({ word }) => word),
  };
}

/** Runs a change to a curated list's schedule. `read` turns typed text into one of its words. */
function onSchedule<T>(
  { platform }: Curator,
  listId: string,
  change: (tx: Tx, now: Date, read: (text: string) => string) => Promise<T>,
): Promise<T> {
  return platform.db.$transaction(async (tx) => {
    const list = await curatedList(tx, listId);
    const language = languages[list.language];
    return change(tx, platform.clock.now(), (text) => {
      const word = language.read(text);
      const letter = foreignLetter(language, word);
      if (letter) refuse("BAD_REQUEST", "not-letters", { letter });
      return fitsLength(word, list.length) ? word : refuse("BAD_REQUEST", "wrong-length", { word });
    });
  });
}

export function reveal(curator: Curator, listId: string, day: Day) {
  return onSchedule(curator, listId, async (tx) => {
    const puzzle = await tx.puzzle.findUnique({ where: { listId_day: { listId, day } } });
    if (!puzzle) refuse("NOT_FOUND", "no-such-puzzle");
    await recordLook(tx, { playerId: curator.id, listId, day });
    await audit(tx, curator, "puzzle.look", listId, { day });
    return { answer: puzzle.answer };
  });
}

export function pin(curator: Curator, listId: string, day: Day, text: string) {
  return onSchedule(curator, listId, async (tx, now, read) => {
    await pinPuzzle(tx, now, { listId, day, word: read(text) });
    await recordLook(tx, { playerId: curator.id, listId, day });
    await audit(tx, curator, "puzzle.pin", listId, { day });
  });
}

export function swap(curator: Curator, listId: string, day: Day, otherDay: Day) {
  return onSchedule(curator, listId, async (tx, now) => {
    await swapPuzzles(tx, now, { listId, day, otherDay });
    await audit(tx, curator, "puzzle.swap", listId, { day, otherDay });
  });
}

export function redraw(curator: Curator, listId: string, day: Day) {
  return onSchedule(curator, listId, async (tx, now) => {
    await redrawPuzzle(tx, now, { listId, day });
    await audit(tx, curator, "puzzle.redraw", listId, { day });
  });
}

export function block(curator: Curator, listId: string, text: string) {
  return onSchedule(curator, listId, async (tx, now, read) => {
    const word = read(text);
    const { voided } = await blockWord(tx, now, { listId, word });
    await tx.feedback.updateMany({
      where: { listId, word, kind: "report" },
      data: { decided: true },
    });
    await audit(tx, curator, "word.block", listId, { words: [word] });
    return { word, voided };
  });
}

export function unblock(curator: Curator, listId: string, text: string) {
  return onSchedule(curator, listId, async (tx, now, read) => {
    const word = read(text);
    await unblockWord(tx, now, { listId, word });
    await audit(tx, curator, "word.unblock", listId, { words: [word] });
  });
}
