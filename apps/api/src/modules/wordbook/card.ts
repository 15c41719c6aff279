import { dayIn, startOfDay } from "@itsumoji/core/calendar";
import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { Memory } from "@itsumoji/core/learning";
import type { WordCard } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { zoneOf } from "../players";

type Row = Omit<WordCard, "playerId">;

/** The zone of a player's word book. One who has only practised has none but their device's. */
export async function bookZone(platform: Platform, playerId: string, reported?: string) {
  return (await zoneOf(platform, playerId)) ?? reported ?? "UTC";
}

export function memoryOf(row: Row, timeZone: string): Memory {
  const { stability, difficulty, reps, lapses, state } = row;
  const [dueDay, lastDay] = [
    dayIn(timeZone, row.due),
    row.lastReview && dayIn(timeZone, row.lastReview),
  ];
  return { dueDay, lastDay, stability, difficulty, reps, lapses, state };
}

/** A card as its player gets it. It is due from their midnight, whatever the hour of its rating. */
export function shownCard(row: Row, info: WordInfo, timeZone: string, now: Date) {
  const { listId, starred, missed } = row;
  const memory = memoryOf(row, timeZone);
  const due = startOfDay(timeZone, memory.dueDay);
  const language = row.language as LanguageId;
  const rest = { language, listId, starred, missed, due: due.toISOString(), isDue: due <= now };
  // Spreading three objects takes several times as long, and a book has thousands of cards.
  return Object.assign(rest, info, memory);
}
