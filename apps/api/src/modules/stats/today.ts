import { addDays } from "@itsumoji/core/calendar";
import { HOME_LISTS } from "@itsumoji/core/site";
import { type Outcome, outcomeOf } from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { isWithdrawn, WITHDRAWAL } from "../play";
import { todayOf, zoneOf } from "../players";

/** A list stays among a player's own for this long after their last daily of it. */
const RECENT_DAYS = 7;

interface TodaysPuzzle {
  readonly id: string;
  readonly name?: string;
  /** Null until its first guess. */
  readonly status: Outcome | null;
  readonly turns: number;
  /** Today's four-board daily, once it has a guess. */
  readonly four?: { readonly status: Outcome; readonly turns: number };
}

/** How today's daily stands in the lists that a player has played lately, and then in the home lists. */
export async function todaysPuzzles(platform: Platform, playerId: string | null) {
  const puzzles = new Map<string, TodaysPuzzle>();
  if (playerId) {
    const today = todayOf({ timeZone: await zoneOf(platform, playerId) }, platform.clock.now());
    const games = await platform.db.game.findMany({
      where: {
        playerId,
        kind: { in: ["daily", "fourDaily"] },
        day: { gte: addDays(today, -RECENT_DAYS), lte: today },
        counts: true,
        turns: { gt: 0 },
        list: { retiredAt: null },
      },
      include: { list: { select: { name: true } }, puzzle: { select: WITHDRAWAL } },
      orderBy: [{ day: "asc" }, { listId: "asc" }],
    });
    for (const { listId: id, list, kind, day, status, turns, puzzle } of games) {
      const state = { status: outcomeOf(status, isWithdrawn(kind, puzzle)), turns };
      const known = puzzles.get(id) ?? { id, name: list.name, status: null, turns: 0 };
      const played = kind === "daily" ? state : { four: state };
      puzzles.set(id, day === today ? { ...known, ...played } : known);
    }
  }
  for (const id of HOME_LISTS)
    if (!puzzles.has(id)) puzzles.set(id, { id, status: null, turns: 0 });
  return [...puzzles.values()];
}
