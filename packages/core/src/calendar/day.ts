/** A calendar date as `YYYY-MM-DD`. It belongs to no zone, and compares as text. */
export type Day = string;

export const DAY_MS = 86_400_000;

/** The date of an instant in UTC. */
export function utcDay(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDay(time) === text;
}

export function addDays(day: Day, days: number): Day {
  return utcDay(Date.parse(day) + days * DAY_MS);
}

/** Negative when `to` is the earlier. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Every date from `first` to `last`, both included. */
export function dayRange(first: Day, last: Day): Day[] {
  return Array.from({ length: daysBetween(first, last) + 1 }, (_, i) => addDays(first, i));
}

/** The Monday on or before a date. */
export function weekStart(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}
