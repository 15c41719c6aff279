import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../decode";
import { readBaseline } from ".";

const records = fc
  .tuple(fc.array(fc.nat(500), { minLength: 6, maxLength: 6 }), fc.nat(99), fc.nat(), fc.nat())
  .map(([wins, lost, a, b]) => {
    const won = wins.reduce((sum, n) => sum + n);
    const maxStreak = a % (won + 1);
    const distribution = Object.fromEntries(wins.map((n, i) => [i + 1, n]));
    const currentStreak = b % (maxStreak + 1);
    return { played: won + lost + 1, won, currentStreak, maxStreak, distribution };
  });

const asNyt = ({ played, won, distribution, ...streaks }) => ({
  ...streaks,
  gamesPlayed: played,
  gamesWon: won,
  guesses: { ...distribution, fail: played - won },
  winPercentage: 50,
});

const copies = fc.constantFrom(
  (json) => json,
  (json) => `'${json}'`,
  (json) => json.replace(/}$/, ",}"),
  (json) => `"${json}"`,
  (json) => JSON.stringify(json),
  (json) => JSON.stringify(JSON.stringify(JSON.parse(json), null, 2)),
  (json) => `nyt-wordle-statistics:"${json}"`,
  (json) => `wordle-jp-stats\t${json}\r\n`,
  (json) => `"${json.replaceAll('"', '""')}"`,
  (json) => json.replace(/"(\w+)"/g, "“$1”"),
  (json) => JSON.stringify({ theme: "dark", "wordle-jp-stats": json }),
);

const encodings = fc.constantFrom(
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
);

const besideGame = (record) => ({
  states: [{ data: { boardState: ["crane", "", ""], setLegacyStats: asNyt(record) } }],
});
const formats = fc.constantFrom(
  ["wordle-jp-stats", (record) => record],
  ["nyt-wordle-statistics", asNyt],
  ["nyt-wordle-statistics", besideGame],
);

test("a record reads the same in any format, however it was copied and saved", () => {
  fc.assert(
    fc.property(records, formats, copies, encodings, (record, [source, write], copy, encode) => {
      const file = encode(copy(JSON.stringify(write(record))));
      expect(readBaseline(decodeText(file).text)).toEqual({ baseline: { ...record, source } });
    }),
    { numRuns: 400 },
  );
});

test("the NYT's later keys hold the record beside a game, and the fullest is read", () => {
  const earlier = asNyt({ ...sound, played: 9 });
  const state = (setLegacyStats) => ({
    puzzleId: "2210",
    data: { boardState: [], setLegacyStats },
  });
  const current = { states: [state(earlier), state(asNyt(sound)), state(undefined), null] };
  const moogle = { game: { status: "WIN" }, settings: {}, stats: asNyt(sound) };
  const storage = {
    "nyt-wordle-statistics": JSON.stringify(earlier),
    "games-state-wordleV2/ANON": JSON.stringify({ states: [] }),
    "games-state-wordleV2/12345": JSON.stringify(current),
  };
  for (const value of [current, moogle, storage, { "nyt-wordle-moogle/ANON": moogle }]) {
    expect(readBaseline(JSON.stringify(value))).toEqual({
      baseline: {
        ...sound,
        source: "nyt-wordle-statistics",
        distribution: { 1: 0, 2: 0, 3: 5, 4: 3, 5: 0, 6: 0 },
      },
    });
  }
  const unplayed = JSON.stringify({ states: [state(undefined)] });
  expect(readBaseline(unplayed).refusal).toEqual({ reason: "unknown-format" });
});

test("a record cut short is refused, never misread", () => {
  fc.assert(
    fc.property(records, fc.nat(), (record, cut) => {
      const json = JSON.stringify(record);
      expect(readBaseline(json.slice(0, cut % json.length)).refusal).toBeDefined();
    }),
  );
});

test("any other text gets a refusal, not an exception", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      expect(readBaseline(text).refusal).toBeDefined();
    }),
  );
});

const sound = { played: 10, won: 8, currentStreak: 2, maxStreak: 5, distribution: { 3: 5, 4: 3 } };

test.each([
  [
    { ...sound, played: 7 },
    { reason: "won-over-played", found: 8, limit: 7 },
  ],
  [
    { ...sound, won: 9 },
    { reason: "distribution-not-won", found: 8, limit: 9 },
  ],
  [
    { ...sound, currentStreak: 6 },
    { reason: "streak-over-best", found: 6, limit: 5 },
  ],
  [
    { ...sound, maxStreak: 9 },
    { reason: "best-over-won", found: 9, limit: 8 },
  ],
  [
    { ...asNyt(sound), gamesPlayed: 11 },
    { reason: "fails-not-lost", found: 2, limit: 3 },
  ],
  [
    { ...sound, played: 1e9 },
    { reason: "bad-number", field: "played" },
  ],
  [
    { ...sound, maxStreak: undefined },
    { reason: "bad-number", field: "maxStreak" },
  ],
  [
    { ...sound, distribution: { 3: 9, 4: -1 } },
    { reason: "bad-number", field: "distribution.4" },
  ],
  [{ played: 0, won: 0, currentStreak: 0, maxStreak: 0, distribution: {} }, { reason: "no-games" }],
  [{ score: 3 }, { reason: "unknown-format" }],
  [{ ...sound, note: "x".repeat(20_000) }, { reason: "too-long" }],
])("a faulty record is refused with its reason (%#)", (record, refusal) => {
  expect(readBaseline(JSON.stringify(record)).refusal).toMatchObject(refusal);
});
