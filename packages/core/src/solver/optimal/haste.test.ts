// Without their cut-off, these lists hold a search for minutes or hours.

import { expect, test } from "vitest";
import { expectPlayable } from "../../testing/brute-force";
import { madeUpWords } from "../../testing/small-lists";
import { createSolver } from "..";

const strategy = "optimal";
const kanji = (count) => Array.from({ length: count }, (_, i) => String.fromCodePoint(0x4e00 + i));

test.each([true, false])("a vast alphabet gives a whole strategy (SIMD: %s)", async (simd) => {
  const guesses = madeUpWords(3000, kanji(3000).join(""));
  const played = await createSolver({ guesses, simd }).playOut({ strategy, budget: 0 });
  expect([played.proved, played.games.length]).toEqual([false, 3000]);
  const games = played.games.filter((game) => game.guesses.length < 12);
  expectPlayable({ games }, { answers: games.map(({ answer }) => answer), hard: false });
});

test("a vast list gives a suggestion by either strategy, and says that it is unproved", async () => {
  const solver = createSolver({ guesses: madeUpWords(80_000, "abcdefghijklmnopqrstuvwxyz", 8) });
  const { suggestions, proved } = await solver.suggest([], { strategy, budget: 0 });
  expect([suggestions.length, proved]).toEqual([1, false]);
  const all = await solver.suggest([], { strategy: "entropy", top: 80_000, budget: 0 });
  expect([all.suggestions.length, all.proved]).toEqual([5, false]);
});

test("a list whose games are too long to write out is refused", async () => {
  const solver = createSolver({ guesses: kanji(4000).map((letter) => letter.repeat(3)) });
  await expect(solver.playOut({ strategy, budget: 60 })).rejects.toThrow(/few letters in common/);
});
