import { addDays, type Day, isFrozen, latestToday } from "@itsumoji/core/calendar";
import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import { type AuditDetail, audit, type Curator } from "../../audit";
import { editableList } from "../editors";
import { auditLostPins } from "../publishing/pins";
import { markDecided } from "../requests/decisions";
import { lockList } from "../sql";
import { blockWord, unblockWord } from "./blocks";
import { pinPuzzle, recordLook, redrawPuzzle, swapPuzzles } from "./curation";
import { lookUpWord } from "./look-up";
import { ensureSchedule } from "./puzzles";
import { DAYS_AHEAD } from "./schedule";
import { knownAnswers } from "./secrecy";

const DAYS_SHOWN = 28;

/** Four weeks of puzzles, with only the answers that this curator knows already. */
export async function calendar(curator: Curator, listId: string, from: Day) {
  const { platform } = curator;
  const { db, clock } = platform;
  await editableList(db, listId);
  await ensureSchedule(platform, listId);
  // Before the puzzles, so that a change in between counts as one that was not seen.
  const latest = await db.auditEntry.findFirst({ where: { listId }, orderBy: { id: "desc" } });
  const puzzles = await db.puzzle.findMany({
    where: { listId, day: { gte: from, lt: addDays(from, DAYS_SHOWN) } },
    orderBy: { day: "asc" },
  });
  // After the puzzles: a redraw in between takes the look away, and so hides the new word.
  const { knows } = await knownAnswers(curator, listId);
  const blocks = await db.block.findMany({ where: { listId }, orderBy: { createdAt: "desc" } });
  return {
    /** Sent back with a change, which is refused if its date has been changed since. */
    seen: latest?.id ?? "",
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

/** Runs a change to a curated list's schedule. */
function onSchedule<T>(
  { platform }: Curator,
  listId: string,
  change: (tx: Tx, now: Date) => Promise<T>,
): Promise<T> {
  return platform.db.$transaction(async (tx) => {
    await editableList(tx, listId);
    return change(tx, platform.clock.now());
  });
}

const CHANGES = ["puzzle.pin", "puzzle.unpin", "puzzle.swap", "puzzle.redraw"];

/** Refuses a change made from a screen that did not show the last one to these dates. */
async function refuseIfStale(tx: Tx, listId: string, days: readonly Day[], seen?: string) {
  if (seen === undefined) return;
  await lockList(tx, listId);
  const since = await tx.auditEntry.findMany({
    where: { listId, id: { gt: seen }, action: { in: CHANGES } },
    include: { actor: { select: { name: true } } },
    orderBy: { id: "desc" },
  });
  for (const { action, actor, detail } of since) {
    const { day, otherDay } = detail as AuditDetail;
    const changed = days.find((it) => it === day || it === otherDay);
    if (changed) refuse("CONFLICT", "puzzle-changed", { day: changed, action, by: actor?.name });
  }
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

export async function pin(curator: Curator, listId: string, day: Day, text: string, seen?: string) {
  const { word } = await lookUpWord(curator.platform, listId, text);
  return onSchedule(curator, listId, async (tx, now) => {
    await refuseIfStale(tx, listId, [day], seen);
    await pinPuzzle(tx, now, { listId, day, word });
    await recordLook(tx, { playerId: curator.id, listId, day });
    await audit(tx, curator, "puzzle.pin", listId, { day });
  });
}

export function swap(curator: Curator, listId: string, day: Day, otherDay: Day, seen?: string) {
  return onSchedule(curator, listId, async (tx, now) => {
    await refuseIfStale(tx, listId, [day, otherDay], seen);
    await swapPuzzles(tx, now, { listId, day, otherDay });
    await audit(tx, curator, "puzzle.swap", listId, { day, otherDay });
  });
}

export function redraw(curator: Curator, listId: string, day: Day, seen?: string) {
  return onSchedule(curator, listId, async (tx, now) => {
    await refuseIfStale(tx, listId, [day], seen);
    await redrawPuzzle(tx, now, { listId, day });
    await audit(tx, curator, "puzzle.redraw", listId, { day });
  });
}

export async function block(curator: Curator, listId: string, text: string) {
  const { word, isAnswer } = await lookUpWord(curator.platform, listId, text);
  return onSchedule(curator, listId, async (tx, now) => {
    await lockList(tx, listId);
    await auditLostPins(tx, curator, listId, (pinned) => pinned !== word);
    const { voided } = await blockWord(tx, now, { listId, word });
    await markDecided(tx, curator, { listId, kind: "report", word }, "block");
    await audit(tx, curator, "word.block", listId, { words: [word] });
    return { word, isAnswer, voided };
  });
}

export async function unblock(curator: Curator, listId: string, text: string) {
  const { word } = await lookUpWord(curator.platform, listId, text);
  return onSchedule(curator, listId, async (tx, now) => {
    await unblockWord(tx, now, { listId, word });
    await audit(tx, curator, "word.unblock", listId, { words: [word] });
  });
}
