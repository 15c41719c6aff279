import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteForce, expectPlayable, LOSS } from "../../testing/brute-force";
import { madeUpWords, smallGames } from "../../testing/small-lists";
import { createSolver } from "..";

const strategy = "optimal";
const LATIN = "eatorsilnudycphmgbkfwvzjxq";

describe.each([
  ["SIMD", true],
  ["plain", false],
])("the %s engine", (_, simd) => {
  test("agrees with brute force on small random lists, losses first", async () => {
    const games = smallGames({ answers: 6, extras: 3, maxLength: 6 });
    const property = fc.asyncProperty(games, async (game) => {
      const costs = bruteForce(game).filter(Number.isFinite);
      const solver = createSolver({ ...game, simd, threads: 1 });
      const { suggestions, proved } = await solver.suggest([], { strategy, top: 3 });
      expect(proved).toBe(true);
      expect(suggestions.map(({ value, losses = 0 }) => value + losses * LOSS)).toEqual(
        costs.slice(0, 3),
      );
      const played = await solver.playOut({ strategy });
      expect([played.total + played.losses * LOSS, played.proved]).toEqual([costs[0], true]);
      expectPlayable(played, game);
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test("has a whole strategy however small the budget, and says that it is unproved", async () => {
    const words = madeUpWords(simd ? 3000 : 400, LATIN);
    const solver = createSolver({ guesses: words, simd, hard: true });
    const played = await solver.playOut({ strategy, budget: 0 });
    expect(played.proved).toBe(false);
    expectPlayable(played, { answers: words, hard: true, hints: false });
  });
});

test("both engines choose the same guesses on lists too long for brute force", async () => {
  const property = fc.asyncProperty(smallGames({ answers: 45, extras: 90 }), async (game) => {
    const [fast, plain] = await Promise.all(
      [true, false].map(async (simd) => {
        const solver = createSolver({ ...game, simd, threads: 1 });
        return [
          await solver.suggest([], { strategy, top: 2 }),
          await solver.playOut({ strategy, start: game.answers[0] }),
        ];
      }),
    );
    expect(fast).toEqual(plain);
  });
  await fc.assert(property, { numRuns: 25 });
});

test("both engines agree where groups are too large to compare in pairs", async () => {
  const guesses = madeUpWords(130, "abcdefg", 4);
  const blank = "zzzz";
  const [fast, plain] = await Promise.all(
    [true, false].map((simd) =>
      createSolver({ guesses: [blank], answers: guesses, simd }).playOut({
        strategy,
        start: blank,
      }),
    ),
  );
  expect(fast.proved).toBe(true);
  expect(fast).toEqual(plain);
});

test("threads change nothing but the time", async () => {
  const guesses = madeUpWords(5000, LATIN);
  const lists = { guesses, answers: guesses.slice(0, 1500) };
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => createSolver({ ...lists, threads }).playOut({ strategy, openers: 3 })),
  );
  expect(one.proved).toBe(true);
  expect(three).toEqual(one);
});

test.each([1, 2])("an abort ends a search on %i threads with its best so far", async (threads) => {
  const guesses = madeUpWords(6000, LATIN);
  const solver = createSolver({ guesses, answers: guesses.slice(0, 2500), threads });
  const stop = new AbortController();
  const values = [];
  const advice = await solver.suggest([], {
    strategy,
    signal: stop.signal,
    onProgress({ suggestions }) {
      if (values.push(suggestions[0].value) === 8) setTimeout(() => stop.abort());
    },
  });
  expect(advice.proved).toBe(false);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(advice.suggestions[0].value).toBeLessThanOrEqual(values.at(-1));
});

test("a budget of nothing still gives a suggestion, but an abort need not wait for one", async () => {
  const solver = createSolver({ guesses: madeUpWords(500, LATIN) });
  const hasty = await solver.suggest([], { strategy, budget: 0 });
  expect([hasty.suggestions.length, hasty.proved]).toEqual([1, false]);
  const aborted = await solver.suggest([], { strategy, signal: AbortSignal.abort() });
  expect(aborted).toMatchObject({ suggestions: [], proved: false });
});

test("hard mode is caught in a family of words that normal mode tells apart", async () => {
  const answers = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"];
  const lists = { guesses: ["clamp"], answers };
  const play = (hard) => createSolver({ ...lists, hard }).playOut({ strategy, start: "batch" });
  expect(await play(false)).toMatchObject({ total: 20, losses: 0 });
  expect(await play(true)).toMatchObject({ total: 28, losses: 1, worst: 7 });
});
