import { type Day, puzzleNumber } from "@itsumoji/core/calendar";
import type { Puzzle } from "../../../generated/client";
import type { Platform } from "../../../platform/platform";
import { horizon, Schedule } from "./schedule";

/** Makes sure that a list has a puzzle for every date from its first to 14 days ahead. */
export async function ensureSchedule(platform: Platform, listId: string): Promise<void> {
  const { db, clock } = platform;
  const list = await db.list.findUnique({ where: { id: listId } });
  if (!list?.firstDay) return;
  const last = horizon(clock.now());
  const stored = await db.puzzle.count({ where: { listId, day: { lte: last } } });
  if (stored >= puzzleNumber(list.firstDay, last)) return;
  await db.$transaction((tx) => Schedule.open(tx, clock.now(), listId));
}

export async function ensureSchedules(platform: Platform): Promise<void> {
  const last = horizon(platform.clock.now());
  const behind = await platform.db.list.findMany({
    where: { version: { gt: 0 }, retiredAt: null, puzzles: { none: { day: last } } },
    select: { id: true },
  });
  for (const { id } of behind) await ensureSchedule(platform, id);
}

/** The puzzle of a date that has begun, drawn now if the schedule has fallen behind. */
export async function puzzleOn(platform: Platform, listId: string, day: Day): Promise<Puzzle> {
  const where = { listId_day: { listId, day } };
  const stored = await platform.db.puzzle.findUnique({ where });
  if (stored) return stored;
  await ensureSchedule(platform, listId);
  return platform.db.puzzle.findUniqueOrThrow({ where });
}
