import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addDays,
  changeZone,
  dayIn,
  dayRange,
  earliestToday,
  isDay,
  isFrozen,
  isTimeZone,
  latestToday,
  puzzleNumber,
  startOfDay,
  weekStart,
} from ".";

const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"), "Etc/GMT+12", "UTC");
const instants = fc.date({ min: new Date("2024"), max: new Date("2040"), noInvalidDate: true });

test("just after New York's clocks change, it is the next date and the next number", () => {
  const day = dayIn("America/New_York", new Date("2026-03-09T00:30:00-04:00"));
  expect(day).toBe("2026-03-09");
  expect(puzzleNumber("2026-01-01", day)).toBe(puzzleNumber("2026-01-01", "2026-03-08") + 1);
  expect(puzzleNumber(day, day)).toBe(1);
});

test("only real dates and IANA names pass", () => {
  expect(["2028-02-29", "2026-12-31"].every(isDay)).toBe(true);
  expect(["2026-02-29", "2026-13-01", "2026-1-1", "", "2026-01-01T"].some(isDay)).toBe(false);
  expect(["Asia/Tokyo", "UTC", "Etc/GMT+12"].every(isTimeZone)).toBe(true);
  expect(["Mars/Olympus", "", "+23:00"].some(isTimeZone)).toBe(false);
  // The Kelvin sign folds to k, so a process that had met Asia/Tokyo might take what others refuse.
  expect(isTimeZone("Asia/To\u212Ayo")).toBe(false);
});

test("dates count across months, and weeks begin on Monday", () => {
  expect(dayRange("2028-02-28", "2028-03-01")).toEqual(["2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(dayRange("2028-03-03", "2028-03-01")).toEqual([]);
  expect(["2026-03-08", "2026-03-09"].map(weekStart)).toEqual(["2026-03-02", "2026-03-09"]);
});

test("a date begins at 01:00 where the clocks jump over midnight", () => {
  expect(startOfDay("America/Santiago", "2026-09-06")).toEqual(new Date("2026-09-06T01:00-03:00"));
});

test("the next date begins exactly when today ends, in every zone", () => {
  fc.assert(
    fc.property(zones, instants, (zone, now) => {
      const today = dayIn(zone, now);
      const next = startOfDay(zone, addDays(today, 1));
      expect(dayIn(zone, next)).toBe(addDays(today, 1));
      expect(dayIn(zone, next.getTime() - 1)).toBe(today);
    }),
  );
});

test("everybody's today is frozen, and the date after the latest is not", () => {
  fc.assert(
    fc.property(zones, instants, (zone, now) => {
      expect(dayIn(zone, now) >= earliestToday(now)).toBe(true);
      expect(isFrozen(dayIn(zone, now), now)).toBe(true);
      expect(latestToday(now)).toBe(dayIn("Pacific/Kiritimati", now));
      expect(isFrozen(addDays(latestToday(now), 1), now)).toBe(false);
    }),
  );
});

test("a zone changes at most once in 24 hours, and names the dates it skips", () => {
  const now = new Date("2026-05-01T16:00Z");
  const home = { timeZone: "America/Los_Angeles", zoneChangedAt: null };
  const away = changeZone(home, "Asia/Tokyo", now);
  expect(away).toMatchObject({
    timeZone: "Asia/Tokyo",
    zoneChangedAt: now,
    skipped: ["2026-05-01"],
  });
  expect(changeZone(away, "America/Denver", new Date("2026-05-02T15:59Z"))).toBeUndefined();
  expect(changeZone(away, "America/Denver", new Date("2026-05-02T16:00Z"))?.skipped).toEqual([]);
});

test("meanwhile the way back is open and excuses nothing, and a withheld date is excused", () => {
  const now = new Date("2026-05-01T23:00Z");
  const away = { timeZone: "America/Los_Angeles", zoneChangedAt: now, formerZone: "Asia/Tokyo" };
  expect(changeZone(away, "Asia/Tokyo", now)).toEqual({
    timeZone: "Asia/Tokyo",
    zoneChangedAt: now,
    formerZone: away.timeZone,
    skipped: [],
  });
  expect(changeZone(away, "Australia/Perth", now)).toEqual({ ...away, skipped: ["2026-05-02"] });
});

test("another name for the same zone is no change", () => {
  const stored = { timeZone: "Asia/Calcutta", zoneChangedAt: null };
  expect(changeZone(stored, "Asia/Kolkata", new Date())).toBeUndefined();
});
