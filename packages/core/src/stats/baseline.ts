import {
  type CarriedStreak,
  type DailyResult,
  type StreakCalendar,
  type Streaks,
  streaks,
} from "./streaks";
import type { Tally } from "./tally";

/** A record brought from another game, named by the first key under which that game stored it. */
export interface Baseline extends Tally, Streaks {
  readonly source: "wordle-jp-stats" | "nyt-wordle-statistics";
}

/** Two figures that cannot both be true. `found` is the first in the name, `limit` the second. */
export interface Contradiction {
  readonly reason:
    | "won-over-played"
    | "distribution-not-won"
    | "fails-not-lost"
    | "streak-over-best"
    | "best-over-won";
  readonly found: number;
  readonly limit: number;
}

/** @param fails The losses, where the record counts them itself. */
export function contradiction(record: Baseline, fails?: number): Contradiction | undefined {
  const { played, won, currentStreak, maxStreak } = record;
  const wins = Object.values(record.distribution).reduce((sum, count) => sum + count, 0);
  if (won > played) return { reason: "won-over-played", found: won, limit: played };
  if (wins !== won) return { reason: "distribution-not-won", found: wins, limit: won };
  if (fails !== undefined && fails !== played - won) {
    return { reason: "fails-not-lost", found: fails, limit: played - won };
  }
  if (currentStreak > maxStreak) {
    return { reason: "streak-over-best", found: currentStreak, limit: maxStreak };
  }
  return maxStreak > won ? { reason: "best-over-won", found: maxStreak, limit: won } : undefined;
}

export interface ImportedBaseline extends Baseline, Omit<CarriedStreak, "streak"> {}

/** A player's own tally and dailies, together with the record that they imported. */
export function withBaseline(
  own: Tally,
  dailies: readonly DailyResult[],
  calendar: StreakCalendar,
  baseline: ImportedBaseline,
): Tally & Streaks {
  const distribution = { ...own.distribution };
  for (const [turns, count] of Object.entries(baseline.distribution)) {
    distribution[turns] = (distribution[turns] ?? 0) + count;
  }
  const joined = streaks(dailies, calendar, { ...baseline, streak: baseline.currentStreak });
  return {
    played: own.played + baseline.played,
    won: own.won + baseline.won,
    distribution,
    currentStreak: joined.currentStreak,
    maxStreak: Math.max(joined.maxStreak, baseline.maxStreak),
  };
}
