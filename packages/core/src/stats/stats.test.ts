import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../calendar";
import { judgeAttempts, meanGuesses, streaks, tally, trend } from ".";

const day = (n) => addDays("2026-02-25", n);
const STATUS = { W: "won", w: "won", L: "lost", u: "playing" };

/** A letter a date, ending today: Won, won late, Lost, unfinished, excused (x) or missed (-). */
function streaksOf(dates, carried?) {
  const dailies = [...dates].flatMap((letter, i) =>
    STATUS[letter] ? [{ day: day(i), status: STATUS[letter], turns: 3, late: letter === "w" }] : [],
  );
  const excused = new Set([...dates].flatMap((letter, i) => (letter === "x" ? [day(i)] : [])));
  const found = streaks(dailies.reverse(), { today: day(dates.length - 1), excused }, carried);
  return [found.currentStreak, found.maxStreak];
}

test.each([
  ["WWW", 3, 3, "three wins running"],
  ["WuW", 1, 1, "an unfinished date between wins breaks it"],
  ["WW-", 2, 2, "today can still be won"],
  ["WW--", 0, 2, "a missed date ends it"],
  ["WWu-", 2, 2, "yesterday's unfinished game can still be won"],
  ["WWu--", 0, 2, "an older unfinished game cannot"],
  ["WWuL", 0, 2, "a loss today ends it whatever yesterday holds"],
  ["WWL", 0, 2, "a loss ends it at once"],
  ["WxxW", 2, 2, "excused dates neither break nor extend it"],
  ["Wxx-", 1, 1, "it waits through excused dates"],
  ["WwW", 1, 1, "a late win is no link"],
  ["-", 0, 0, "no games"],
])("%s is a streak of %i, best %i: %s", (dates, current, best) => {
  expect(streaksOf(dates)).toEqual([current, best]);
});

test("streaks agree with counting runs of letters", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."WWWwLux-"), maxLength: 30 }), (past) => {
      const runs = `${past}W`.replaceAll("x", "").split(/[^W]/);
      const lengths = runs.map((run) => run.length);
      expect(streaksOf(`${past}W`)).toEqual([lengths.at(-1), Math.max(...lengths)]);
    }),
  );
});

test.each([
  ["-WW", true, 42, "goes on from the next date"],
  ["WWW", true, 42, "does not count its own date twice"],
  ["-W-W", true, 1, "ends at a missed date"],
  ["W", false, 41, "grows on its own date, if that was not in it"],
  ["-", false, 40, "waits for that date's game"],
  ["--", false, 0, "but no longer"],
  ["L", true, 0, "ends with a loss on its own date"],
  ["LW", true, 1, "and does not come back"],
  ["LW", false, 1, "whether or not that date was in it"],
])(
  "a streak of 40 imported on the first date of %s (%s) is %i: it %s",
  (dates, includesToday, current) => {
    expect(streaksOf(dates, { streak: 40, importedOn: day(0), includesToday })[0]).toBe(current);
  },
);

const attempt = (id, playerId, status, counts, spoiled = false) => ({
  id,
  playerId,
  status,
  counts,
  spoiled,
  turns: 2,
  finishedAt: status === "playing" ? null : new Date(id.charCodeAt(0)),
});
const verdicts = (games, lookers = []) =>
  [...judgeAttempts(games, lookers).values()].map(
    ({ counts, spoiled }) => `${counts ? "counts" : "spare"}${spoiled ? ", spoiled" : ""}`,
  );

test("a win beats a loss when they meet in a merge, but not when it comes afterwards", () => {
  const lost = attempt("a", "account", "lost", true);
  const won = attempt("b", "guest", "won", true);
  expect(verdicts([lost, won])).toEqual(["spare", "counts, spoiled"]);
  const typedIn = attempt("b", "account", "won", false);
  expect(verdicts([lost, typedIn])).toEqual(["counts", "spare, spoiled"]);
  expect(verdicts([lost, typedIn, attempt("c", "guest", "playing", true)])[0]).toBe("counts");
});

test("a look at the answer spoils every game but one that its looker had finished", () => {
  const judge = (...game) => verdicts([attempt("a", ...game)], ["curator"])[0];
  expect(judge("curator", "won", true)).toBe("counts");
  expect(judge("curator", "playing", true)).toBe("counts, spoiled");
  expect(judge("curator", "won", true, true)).toBe("counts, spoiled");
  expect(judge("guest", "won", true)).toBe("counts, spoiled");
});

test("a tally counts finished games, and keeps a win beyond today's limit", () => {
  const results = [
    { status: "won", turns: 1 },
    { status: "won", turns: 4 },
    { status: "lost", turns: 2 },
    { status: "playing", turns: 1 },
  ];
  const counted = tally(results, 2);
  expect(counted).toEqual({ played: 3, won: 2, distribution: { 1: 1, 2: 0, 3: 0, 4: 1 } });
  expect(meanGuesses(counted)).toBe(2.5);
  expect(meanGuesses(tally([], 6))).toBeNull();
});

test("the trend takes longer periods as the record grows", () => {
  const wins = (...offsets) =>
    offsets.map((n, i) => ({ day: day(n), status: "won", turns: 2 + i }));
  expect(trend(wins(0, 1)).period).toBe("day");
  expect(trend([...wins(0, 1, 40), { day: day(2), status: "lost", turns: 6 }])).toEqual({
    period: "week",
    points: [
      { day: "2026-02-23", mean: 2.5, wins: 2 },
      { day: "2026-04-06", mean: 4, wins: 1 },
    ],
  });
  expect([400, 3650].map((n) => trend(wins(0, n)).period)).toEqual(["month", "year"]);
});
