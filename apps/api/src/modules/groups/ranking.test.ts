import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeOn, rankByPoints, totalPoints } from "./ranking";

// The clocks go forward on this date, so it is 23 hours long.
const puzzle = { day: "2026-03-08", maxGuesses: 6, void: false };
const judge = judgeOn(puzzle, "America/New_York");
const game = {
  kind: "archive",
  status: "won",
  turns: 3,
  assisted: false,
  spoiled: false,
  startedAt: new Date("2026-03-08T17:00Z"),
} as const;

test("a win earns a point and one for each guess to spare, and a loss none", () => {
  expect([1, 3, 6].map((turns) => judge({ ...game, turns }).points)).toEqual([6, 4, 1]);
  expect(judge({ ...game, status: "lost", turns: 6 })).toEqual({ unranked: null, points: 0 });
  expect(judge({ ...game, status: "playing" })).toEqual({ unranked: null, points: null });
});

test.each([
  ["2026-03-08T04:59:59.999Z", "other-day"],
  ["2026-03-08T05:00:00.000Z", null],
  ["2026-03-09T03:59:59.999Z", null],
  ["2026-03-09T04:00:00.000Z", "other-day"],
])("an archive game begun at %s is unranked for: %s", (time, unranked) => {
  expect(judge({ ...game, startedAt: new Date(time) }).unranked).toBe(unranked);
});

test.each([
  ["2026-03-07T15:00:00.000Z", null],
  ["2026-03-09T11:59:59.999Z", null],
  ["2026-03-09T12:00:00.000Z", "other-day"],
])("a daily begun at %s, by the clocks of any zone, is unranked for: %s", (time, unranked) => {
  expect(judge({ ...game, kind: "daily", startedAt: new Date(time) }).unranked).toBe(unranked);
});

test("help, a known answer and a void puzzle each earn nothing", () => {
  expect(judge({ ...game, assisted: true })).toEqual({ unranked: "assisted", points: null });
  expect(judge({ ...game, spoiled: true })).toEqual({ unranked: "spoiled", points: null });
  expect(judgeOn({ ...puzzle, void: true }, "UTC")(game)).toEqual({
    unranked: "void",
    points: null,
  });
});

test("a week of losses ranks with no points, and a week of nothing does not rank", () => {
  const standing = (points) => ({ unranked: null, points });
  expect(totalPoints([standing(4), null, standing(null), standing(2)])).toBe(6);
  expect(totalPoints([standing(0)])).toBe(0);
  expect(totalPoints([null, standing(null)])).toBeNull();
});

test("a rank is one more than the number of members with more points, and needs a point", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(5))), (all) => {
      const ranked = rankByPoints(all.map((points) => ({ points })));
      for (const { points, rank } of ranked) {
        const ahead = all.filter((other) => other !== null && other > (points ?? 0)).length;
        expect(rank).toBe(points ? ahead + 1 : null);
      }
      const ranks = ranked.map(({ rank }) => rank ?? 1e9);
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
      expect(ranked).toHaveLength(all.length);
    }),
  );
});
