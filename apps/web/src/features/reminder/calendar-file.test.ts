import { expect, test } from "vitest";
import { calendarFile } from "./calendar-file";

test("the event repeats at a local hour, in lines that a calendar can read", () => {
  const link = `https://words.example.org/play/${"a".repeat(64)}`;
  const title = `${"今日の問題".repeat(6)}, a;b`;
  const now = new Date("2030-01-15T03:04:05.678Z");
  const file = calendarFile({ title, link, firstDay: "2030-01-16", hour: 7, now });
  expect(file.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(file.replaceAll("\r\n ", "").split("\r\n")).toEqual(
    expect.arrayContaining([
      "DTSTAMP:20300115T030405Z",
      "DTSTART:20300116T070000",
      "RRULE:FREQ=DAILY",
      `SUMMARY:${"今日の問題".repeat(6)}\\, a\\;b`,
      `URL:${link}`,
    ]),
  );
});
