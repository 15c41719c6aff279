import { outcomeOf } from "@itsumoji/core/stats";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { listId, openPlayedList } from "../lists";
import { timeZone, todayOf } from "../players";

export const monthQuery = z.object({
  list: listId,
  /** As `YYYY-MM`. Today's if left out. */
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
    .optional(),
  /** For a visitor who has no stored zone. */
  timeZone: timeZone.optional(),
});
type Month = z.infer<typeof monthQuery>;

/** A month's results, for a calendar, with the dates on which no game is needed to keep a streak. */
export async function monthOf(platform: Platform, playerId: string | null, input: Month) {
  const { db, clock } = platform;
  const { id: listId, firstDay } = await openPlayedList(platform, input.list, playerId);
  const player = playerId
    ? await db.player.findUnique({
        where: { id: playerId },
        select: { timeZone: true, skippedDays: true },
      })
    : null;
  const today = todayOf({ timeZone: player?.timeZone ?? input.timeZone ?? null }, clock.now());
  const month = input.month ?? today.slice(0, 7);
  const day = { gte: `${month}-01`, lte: `${month}-31` };
  const results = (kind: "daily" | "archive") =>
    playerId
      ? db.game.findMany({
          where: { playerId, listId, kind, day, counts: true, turns: { gt: 0 } },
          select: { id: true, day: true, status: true, turns: true, late: true },
          orderBy: { day: "asc" },
        })
      : [];
  const [games, archive, voids] = await Promise.all([
    results("daily"),
    results("archive"),
    db.puzzle.findMany({ where: { listId, day, void: true }, select: { day: true } }),
  ]);
  const voidDays = voids.map((puzzle) => puzzle.day);
  const withOutcome = (game: (typeof games)[number]) => ({
    ...game,
    status: outcomeOf(game.status, voidDays.includes(game.day ?? "")),
  });
  return {
    month,
    today,
    firstDay,
    games: games.map(withOutcome),
    archive: archive.map(withOutcome),
    void: voidDays,
    skipped: player?.skippedDays.filter((skipped) => skipped.startsWith(month)) ?? [],
  };
}
