import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteForce, expectPlayable, LOSS } from "../testing/brute-force";
import { madeUpWords, smallGames, weightedGames } from "../testing/small-lists";
import { createSolver, parseClue } from ".";

const strategy = "optimal";
const LATIN = "eatorsilnudycphmgbkfwvzjxq";
/** One word in five is likely, and the rest are a long tail. */
const skewed = (words) => Object.fromEntries(words.map((w, i) => [w, i % 5 ? 1 + (i % 7) : 900]));

describe.each([
  ["SIMD", true],
  ["plain", false],
])("with weights, the %s engine", (_, simd) => {
  test("agrees with brute force, whatever a loss costs", async () => {
    const games = weightedGames({ answers: 6, extras: 3, maxLength: 6 });
    const lossCosts = fc.constantFrom(Infinity, 100, 2.5, 1, 0);
    const property = fc.asyncProperty(games, lossCosts, async (lists, lossCost) => {
      const game = { ...lists, maxGuesses: 1 + (lists.maxGuesses % 4) };
      const price = Math.min(lossCost, LOSS);
      const [costs, [least]] = ["suggested", "any word"].map((first) =>
        bruteForce({ ...game, lossCost: price }, first).filter(Number.isFinite),
      );
      const solver = createSolver({ ...game, lossCost, simd, threads: 1 });
      const { suggestions, proved } = await solver.suggest([], { strategy, top: 3 });
      expect(proved).toBe(true);
      expect(suggestions.map(({ value, losses = 0 }) => value + losses * price)).toEqual(
        costs.slice(0, 3),
      );
      expect(await solver.rate([], suggestions[0].word, { strategy })).toEqual({
        ...suggestions[0],
        proved: true,
      });
      const played = await solver.playOut({ strategy });
      const { total, losses } = played.weighted;
      expect([total + losses * price, played.proved]).toEqual([least, true]);
      expectPlayable(played, game);
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test("has a whole strategy however small the budget, and says that it is unproved", async () => {
    const words = madeUpWords(simd ? 2000 : 300, LATIN);
    const solver = createSolver({ guesses: [], weights: skewed(words), simd, hard: true });
    const played = await solver.playOut({ strategy, budget: 0 });
    expect(played.proved).toBe(false);
    expectPlayable(played, { answers: words, hard: true, hints: false });
  });
});

test("both engines choose the same guesses on lists too long for brute force", async () => {
  const games = weightedGames({ answers: 40, extras: 90 });
  const property = fc.asyncProperty(
    games,
    fc.constantFrom(Infinity, 100, 3),
    async (game, lossCost) => {
      const [fast, plain] = await Promise.all(
        [true, false].map(async (simd) => {
          const solver = createSolver({ ...game, lossCost, simd, threads: 1 });
          return [
            await solver.suggest([], { strategy, top: 2 }),
            await solver.playOut({ strategy, start: game.answers[0] }),
          ];
        }),
      );
      expect(fast).toEqual(plain);
    },
  );
  await fc.assert(property, { numRuns: 20 });
});

test("weights that are nearly equal give the unweighted search's least total", async () => {
  const guesses = madeUpWords(1500, LATIN);
  const answers = guesses.slice(0, 500);
  const weights = Object.fromEntries(answers.map((word, i) => [word, 100_000 + (i % 2)]));
  const [even, nearly] = await Promise.all(
    [{ answers }, { weights }].map((lists) =>
      createSolver({
        guesses,
        ...lists,
        hard: true,
        maxGuesses: 5,
        lossCost: Infinity,
        threads: 1,
      }).playOut({
        strategy,
        start: guesses[0],
      }),
    ),
  );
  expect([nearly.total, nearly.losses, nearly.proved]).toEqual([even.total, even.losses, true]);
});

test("threads change nothing but the time", async () => {
  const guesses = madeUpWords(3000, LATIN);
  const lists = { guesses, weights: skewed(guesses.slice(0, 1200)) };
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => createSolver({ ...lists, threads }).playOut({ strategy, openers: 3 })),
  );
  expect(one.proved).toBe(true);
  expect(three).toEqual(one);
});

test("equal weights give the results of none, with values in their own unit", async () => {
  const property = fc.asyncProperty(smallGames({ answers: 20 }), async (game) => {
    const [none, halves] = [createSolver(game), createSolver({ ...game, weights: () => 0.5 })];
    expect(await halves.suggest([])).toMatchObject(await none.suggest([]));
    expect(await halves.playOut({ strategy })).toMatchObject(await none.playOut({ strategy }));
    const [a, b] = await Promise.all([none, halves].map((it) => it.suggest([], { strategy })));
    expect(b.suggestions.map(({ word, value }) => [word, 2 * value])).toEqual(
      a.suggestions.map(({ word, value }) => [word, value]),
    );
  });
  await fc.assert(property, { numRuns: 15 });
});

describe("a family of words", () => {
  const guesses = ["clamp", "crane"];
  const weights = { batch: 0.1, catch: 0.2, latch: 0.1, match: 3.6 };
  const solver = createSolver({ guesses, weights });

  test("has chances, the likeliest first, which follow the clues", () => {
    const chances = (clue) =>
      solver.candidates(clue ? [parseClue(clue)] : []).likely.map((it) => [it.word, it.chance]);
    expect(chances()).toEqual([
      ["match", 0.9],
      ["catch", 0.05],
      ["batch", 0.025],
      ["latch", 0.025],
    ]);
    expect(chances("match:rgggg")[0]).toEqual(["catch", 0.5]);
    expect(chances("crane:ggggg")).toEqual([["crane", 1]]);
    expect(chances("crane:ggggr")).toEqual([]);
    expect(createSolver({ guesses }).candidates([])).not.toHaveProperty("likely");
  });

  test("is opened with its likely word, unless that risks a loss", async () => {
    const best = async (maxGuesses, lossCost) =>
      (
        await createSolver({ guesses, weights, maxGuesses, lossCost }).suggest([], {
          strategy,
          top: 1,
        })
      ).suggestions;
    expect(await best(6)).toEqual([{ word: "match", value: 4.7 }]);
    expect(await best(2)).toEqual([{ word: "clamp", value: 8 }]);
    expect(await best(2, 10)).toEqual([{ word: "match", value: 4.7, losses: 0.2 }]);
    expect(await best(1)).toEqual([{ word: "match", value: 4.7, losses: 0.4 }]);
  });

  test("is still told apart once a word that dwarfs it is ruled out", async () => {
    const vast = createSolver({ guesses, weights: { batch: 1e-30, catch: 3e-30, match: 1e30 } });
    const { suggestions } = await vast.suggest([parseClue("match:rgggg")], { strategy, top: 1 });
    expect([suggestions[0].word, suggestions[0].value * 1e30]).toEqual([
      "catch",
      expect.closeTo(5, 9),
    ]);
  });

  test("has its letters counted by weight", async () => {
    // The first C parts CATCH from the rest, L parts LATCH, and M parts MATCH.
    const alike = (share) => share ** 2 + (1 - share) ** 2;
    const { value } = await solver.rate([], "clamp", { strategy: "letters" });
    expect(value).toBeCloseTo(alike(0.05) * alike(0.025) * alike(0.9), 12);
  });

  test("may be picked from the weights by `answers`", () => {
    const two = createSolver({ guesses, weights, answers: ["BATCH", "latch"] });
    expect(two.candidates([]).likely.map(({ chance }) => chance)).toEqual([0.5, 0.5]);
  });
});

test.each([
  [{ weights: { crane: 0 } }, 'weight of "crane"'],
  [{ weights: { crane: -1 } }, "positive"],
  [{ weights: { crane: "2" } }, "positive"],
  [{ weights: { crane: Infinity } }, "Infinity"],
  [{ weights: () => Number.NaN }, "NaN"],
  [{ weights: { crane: 1 }, lossCost: -1 }, "lossCost must be"],
  [{ weights: {} }, "empty"],
  [{ weights: { crane: 1 }, answers: ["slate"] }, '"slate" has no weight'],
  [{ weights: { cat: 1 } }, '"cat" has 3 letters'],
])("bad weights are refused with the cause (%#)", (options, cause) => {
  expect(() => createSolver({ guesses: ["crane"], ...options })).toThrow(cause);
});
