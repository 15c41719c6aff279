import { type Day, daysBetween, utcDay } from "./day";

const HOUR_MS = 3_600_000;

/** The date in the last place to reach it, UTC−12. Nobody's today is earlier. */
export function earliestToday(now: Date): Day {
  return utcDay(now.getTime() - 12 * HOUR_MS);
}

/** The date in the first place to reach it, UTC+14. Nobody's today is later. */
export function latestToday(now: Date): Day {
  return utcDay(now.getTime() + 14 * HOUR_MS);
}

/** A puzzle cannot change once its date has begun anywhere. */
export function isFrozen(day: Day, now: Date): boolean {
  return day <= latestToday(now);
}

export function puzzleNumber(firstDay: Day, day: Day): number {
  return daysBetween(firstDay, day) + 1;
}

/** A daily counts for its own date if it is finished by the end of the next one. */
export function isLate(day: Day, finishedOn: Day): boolean {
  return daysBetween(day, finishedOn) > 1;
}
