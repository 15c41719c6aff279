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

/** The date that calendars in a zone show at an instant. */
export function dayIn(timeZone: string, instant: Date | number): Day {
  const [month, day, year] = formatter(timeZone).format(instant).split("/");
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
}

export interface ZoneChange extends PlayerZone {
  readonly timeZone: string;
  /** The dates that the change cut short or jumped over. */
  readonly skipped: Day[];
}

/**
 * A different zone is adopted at most once in 24 hours; a player's first zone is no change.
 * Undefined where the stored zone stays.
 */
export function changeZone(from: PlayerZone, timeZone: string, now: Date): ZoneChange | undefined {
  if (from.timeZone === null) return { timeZone, zoneChangedAt: null, skipped: [] };
  if (from.timeZone === timeZone) return undefined;
  if (from.zoneChangedAt && now.getTime() - from.zoneChangedAt.getTime() < DAY_MS) return undefined;
  // Browsers differ on a zone's name, as with Asia/Calcutta and Asia/Kolkata.
  const [before, after] = [from.timeZone, timeZone].map(
    (name) => formatter(name).resolvedOptions().timeZone,
  );
  if (before === after) return undefined;
  const skipped = dayRange(dayIn(from.timeZone, now), addDays(dayIn(timeZone, now), -1));
  return { timeZone, zoneChangedAt: now, skipped };
}
