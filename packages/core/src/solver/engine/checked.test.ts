// The build with assertions. It takes the sieve and shares bars even on the smallest lists, and
// traps wherever the sieve differs from a scan of every guess, or a bound passes a reached cost.

import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../scripts/compile.js";
import { bruteForce, LOSS } from "../../testing/brute-force";
import { madeUpWords, smallGames } from "../../testing/small-lists";
import { createLexicon } from "../lexicon";
import { NO_COST, splitCost } from "../optimal/cost";
import { listMoves } from "../optimal/ranking";
import { NO_DEMANDS } from "../position";
import { EXACT } from "./engine";
import { PlainEngine } from "./plain";
import { SimdEngine } from "./simd";

const module = new WebAssembly.Module(await compile(1, { checked: true }));

function setUp({ guesses, answers, hard, maxGuesses }) {
  const lexicon = createLexicon(guesses, answers);
  const candidates = lexicon.answers.toSorted((a, b) => a - b);
  const root = { candidates, left: maxGuesses, demands: hard ? NO_DEMANDS : undefined };
  const costUnder = (engine, guess, bar) =>
    engine.search(root, [{ guess, bar, width: EXACT }], {})[0].cost;
  return { lexicon, root, engine: new SimdEngine(lexicon, module), costUnder };
}

test("every opener costs what brute force finds", () => {
  const games = smallGames({ answers: 6, extras: 3, maxLength: 5 });
  const property = fc.property(games, (game) => {
    fc.pre(game.answers.length > 1);
    const { lexicon, root, engine, costUnder } = setUp(game);
    const costs = listMoves(lexicon, engine, root)
      .map(({ guess }) => costUnder(engine, guess, NO_COST))
      .map(splitCost)
      .map(([lost, total]) => total + lost * LOSS);
    expect(costs.sort((a, b) => a - b)).toEqual(
      bruteForce({ ...game, hints: false }, "any word").filter(Number.isFinite),
    );
  });
  fc.assert(property, { numRuns: 20 });
});

test.each([
  { alphabet: "abcdefghijkl", length: 5, hard: false, maxGuesses: 6 },
  { alphabet: "abcdefghijkl", length: 5, hard: true, maxGuesses: 6 },
  { alphabet: "abcdefgh", length: 4, hard: true, maxGuesses: 4 },
  { alphabet: "abcde", length: 5, hard: false, maxGuesses: 3 },
  { alphabet: "abcde", length: 5, hard: true, maxGuesses: 5 },
  { alphabet: "abcdefg", length: 3, hard: false, maxGuesses: 5 },
])("an opener is refuted up to its cost and no further: %j", ({ alphabet, length, ...rules }) => {
  const guesses = madeUpWords(length === 3 ? 150 : 400, alphabet, length);
  const answers = guesses.slice(0, length === 5 ? 160 : 70);
  const { lexicon, root, engine, costUnder } = setUp({ guesses, answers, ...rules });
  const plain = new PlainEngine(lexicon);
  const moves = listMoves(lexicon, engine, root);
  for (const { guess } of moves.filter((_, rank) => rank % 40 === 0 && rank < 0.8 * moves.length)) {
    const cost = costUnder(plain, guess, NO_COST);
    // Rising bars leave part-raised bounds in the cache, which the next bar builds on.
    for (const short of [20, 8, 3, 0]) {
      const bar = cost - BigInt(short);
      const bound = costUnder(engine, guess, bar);
      expect([bound >= bar, bound <= cost]).toEqual([true, true]);
    }
    expect(costUnder(engine, guess, cost + 1n)).toBe(cost);
  }
});

test("the sieve finds a guess that makes all the groups that it made at the start", () => {
  // This opener leaves the very position that was ranked. In hard mode it pins the first letter.
  const opener = "azzz";
  const words = madeUpWords(400, "bcadefg", 4);
  const alike = words.filter((word) => word.startsWith("a"));
  const property = fc.property(
    fc.shuffledSubarray(alike, { minLength: 17, maxLength: 30 }),
    fc.shuffledSubarray(words, { minLength: 1, maxLength: 300 }),
    fc.boolean(),
    (answers, extras, hard) => {
      const game = { guesses: [opener, ...extras], answers, hard, maxGuesses: 6 };
      const { lexicon, engine, costUnder } = setUp(game);
      const cost = costUnder(new PlainEngine(lexicon), 0, NO_COST);
      expect(costUnder(engine, 0, cost + 1n)).toBe(cost);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test("the sieve finds a guess whose tiles carry just enough", () => {
  // Each position holds one of two letters, so five tiles of one bit tell the 32 words apart.
  const answers = Array.from({ length: 32 }, (_, n) =>
    ["ab", "cd", "ef", "gh", "ij"].map((pair, i) => pair[(n >> i) & 1]).join(""),
  );
  const { engine, costUnder } = setUp({ guesses: ["zzzzz"], answers, hard: false, maxGuesses: 6 });
  expect(costUnder(engine, 0, 96n)).toBe(95n);
});
