import { addDays, DAY_MS, type Day } from "../calendar";
import type { Result } from "./tally";

export interface DailyResult extends Result {
  readonly day: Day;
  /** Finished after the end of the next date. */
  readonly late: boolean;
}

export interface Streaks {
  readonly currentStreak: number;
  readonly maxStreak: number;
}

export interface StreakCalendar {
  readonly today: Day;
  /** Void dates, and those skipped by a change of zone. */
  readonly excused: ReadonlySet<Day>;
}

/** A streak brought from another game. */
export interface CarriedStreak {
  readonly streak: number;
  /** The player's date when it was imported. */
  readonly importedOn: Day;
  /** Whether it holds that date's game. If not, it stands as of the date before. */
  readonly includesToday: boolean;
}

/**
 * A streak is consecutive dates won. An excused date neither breaks nor extends it, unless it
 * was in fact won or lost. It lives while the dates since its last win can still be won.
 *
 * A carried streak runs beside the player's own, and the longer is given. It grows with the dates
 * won after its last, and a loss ends it from the date of its import on.
 */
export function streaks(
  dailies: readonly DailyResult[],
  { today, excused }: StreakCalendar,
  carried?: CarriedStreak,
): Streaks {
  const datesOf = (wanted: (daily: DailyResult) => boolean) =>
    new Set(dailies.filter(wanted).map((daily) => daily.day));
  const won = datesOf((daily) => daily.status === "won" && !daily.late);
  const lost = datesOf((daily) => daily.status === "lost" && !daily.late);

  /** The first date after `day` that is not excused. */
  const nextDue = (day: Day) => {
    let next = addDays(day, 1);
    while (excused.has(next) && !lost.has(next)) next = addDays(next, 1);
    return next;
  };

  const lastLoss = [...lost].reduce((latest, day) => (day > latest ? day : latest), "");
  const yesterday = addDays(today, -1);
  const isYesterdayOpen = datesOf((daily) => daily.status === "playing").has(yesterday);

  /** Follows `wins` in order, from a run that stood on the date `last`. */
  const follow = (wins: readonly Day[], run: number, last: Day | undefined): Streaks => {
    let maxStreak = run;
    let lastTime = last ? Date.parse(last) : 0;
    for (const day of wins) {
      const time = Date.parse(day);
      if (last && time - lastTime > DAY_MS && nextDue(last) < day) run = 0;
      maxStreak = Math.max(maxStreak, ++run);
      last = day;
      lastTime = time;
    }
    if (!last || lastLoss > last) return { currentStreak: 0, maxStreak };
    let due = nextDue(last);
    if (due === yesterday && isYesterdayOpen) due = nextDue(due);
    return { currentStreak: due >= today ? run : 0, maxStreak };
  };

  const wins = [...won].sort();
  const own = follow(wins, 0, undefined);
  if (!carried || lost.has(carried.importedOn)) return own;
  const last = addDays(carried.importedOn, carried.includesToday ? 0 : -1);
  const brought = follow(
    wins.filter((day) => day > last),
    carried.streak,
    last,
  );
  return {
    currentStreak: Math.max(own.currentStreak, brought.currentStreak),
    maxStreak: Math.max(own.maxStreak, brought.maxStreak),
  };
}
