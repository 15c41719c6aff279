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
  /** A streak from another game, as it stood on a date. Unless that was won, earlier wins do not join it. */
  readonly carried?: { readonly day: Day; readonly streak: number };
}

/**
 * A streak is consecutive dates won. An excused date neither breaks nor extends it, unless it
 * was in fact won or lost. It lives while the dates since its last win can still be won.
 */
export function streaks(dailies: readonly DailyResult[], calendar: StreakCalendar): Streaks {
  const { today, excused, carried } = calendar;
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

  let [run, maxStreak, lastTime] = [0, 0, 0];
  let last: Day | undefined;
  for (const day of [...new Set(carried ? [...won, carried.day] : won)].sort()) {
    const time = Date.parse(day);
    if (last && time - lastTime > DAY_MS && nextDue(last) < day) run = 0;
    run = won.has(day) ? run + 1 : 0;
    if (day === carried?.day) run = Math.max(run, carried.streak);
    maxStreak = Math.max(maxStreak, run);
    last = day;
    lastTime = time;
  }
  if (!last) return { currentStreak: 0, maxStreak };

  let due = nextDue(last);
  const yesterday = addDays(today, -1);
  if (due === yesterday && datesOf((daily) => daily.status === "playing").has(due)) {
    due = nextDue(due);
  }
  return { currentStreak: due >= today && !lost.has(due) ? run : 0, maxStreak };
}
