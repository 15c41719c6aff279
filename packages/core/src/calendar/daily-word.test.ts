import { expect, test } from "vitest";
import cases from "../fixtures/date-hash.json";
import { getDailyWord } from "./daily-word";

test.each(cases)("$date picks $index of $listLength", ({ date, listLength, index }) => {
  expect(getDailyWord(new Date(date), [...Array(listLength).keys()])).toBe(index);
});

test("an empty list and an invalid date are named", () => {
  expect(() => getDailyWord(new Date(0), [])).toThrow("empty");
  expect(() => getDailyWord(new Date(Number.NaN), ["a"])).toThrow("invalid");
});
