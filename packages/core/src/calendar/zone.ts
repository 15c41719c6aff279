import { addDays, DAY_MS, type Day, dayRange } from "./day";

const MINUTE_MS = 60_000;

// Making a formatter costs a hundred times more than using one. There are about 600 names.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  let format = formatters.get(key);
  if (!format) {
    format = new Intl.DateTimeFormat("en-US", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      hourCycle: "h23",
    });
    formatters.set(key, format);
  }
  return format;
}

/** Whether this is an IANA name. Newer engines also take offsets, up to ±23:59, which we do not. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z][\w/+-]*$/i.test(name) && Boolean(formatter(name));
  } catch {
    return false;
  }
}

/** The month, day, year and hour. */
const readClock = (timeZone: string, instant: Date | number) =>
  formatter(timeZone).format(instant).split(/\D+/);

/** The hour that clocks in a zone show at an instant, from 0 to 23. */
export const hourIn = (timeZone: string, instant: Date): number =>
  Number(readClock(timeZone, instant)[3]);

/** The date that calendars in a zone show at an instant. */
export function dayIn(timeZone: string, instant: Date | number): Day {
  const [month, day, year] = readClock(timeZone, instant);
  return `${year}-${month}-${day}`;
}

const starts = new Map<string, number>();

/** The first instant of a date in a zone. Not always midnight: clocks may jump over it. */
export function startOfDay(timeZone: string, day: Day): Date {
  const key = `${timeZone} ${day}`;
  let start = starts.get(key);
  if (start === undefined) {
    let before = Date.parse(day) - DAY_MS;
    start = before + 2 * DAY_MS;
    while (start - before > MINUTE_MS) {
      const middle: number = before + Math.floor((start - before) / 2 / MINUTE_MS) * MINUTE_MS;
      if (dayIn(timeZone, middle) < day) before = middle;
      else start = middle;
    }
    if (starts.size >= 4096) starts.clear();
    starts.set(key, start);
  }
  return new Date(start);
}

/** Where a player's "today" is reckoned. */
export interface PlayerZone {
  readonly timeZone: string | null;
  readonly zoneChangedAt: Date | null;
  /** The zone that the player last left. */
  readonly formerZone?: string | null;
}

export interface ZoneChange extends PlayerZone {
  readonly timeZone: string;
  /** The dates that the change cut short or jumped over, or that its refusal withheld. */
  readonly skipped: Day[];
}

/** Browsers differ on a zone's name, as with Asia/Calcutta and Asia/Kolkata. */
const isSameZone = (a: string, b: string) =>
  a === b || formatter(a).resolvedOptions().timeZone === formatter(b).resolvedOptions().timeZone;

/**
 * What follows when a device reports its zone; undefined if nothing does. A new zone is adopted at
 * most once in 24 hours, since each move east excuses a date. Meanwhile the player may go back and
 * forth between the last two, which excuses nothing. A player's first zone is no change.
 */
export function changeZone(from: PlayerZone, timeZone: string, now: Date): ZoneChange | undefined {
  const { timeZone: held, zoneChangedAt, formerZone = null } = from;
  if (held === null) return { timeZone, zoneChangedAt: null, formerZone, skipped: [] };
  if (isSameZone(held, timeZone)) return undefined;
  const [today, deviceDay] = [dayIn(held, now), dayIn(timeZone, now)];
  if (!zoneChangedAt || now.getTime() - zoneChangedAt.getTime() >= DAY_MS) {
    const skipped = dayRange(today, addDays(deviceDay, -1));
    return { timeZone, zoneChangedAt: now, formerZone: held, skipped };
  }
  if (formerZone && isSameZone(formerZone, timeZone)) {
    return { timeZone, zoneChangedAt, formerZone: held, skipped: [] };
  }
  const skipped = dayRange(addDays(today, 1), deviceDay);
  return skipped.length > 0 ? { timeZone: held, zoneChangedAt, formerZone, skipped } : undefined;
}
