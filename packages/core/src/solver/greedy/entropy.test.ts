import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreRow } from "../../game";
import { kanaHint } from "../../language";
import { madeUpWords, smallGames, weightedGames } from "../../testing/small-lists";
import { createSolver, formatClue } from "..";
import { simdEngine } from "../engine/simd";
import { createLexicon } from "../lexicon";
import { UNITS_IN_A_BIT } from "./entropy";
import { mostBits } from "./entropy-bound";
import { keepInformative } from "./long-tail";

function bitsByTheRules(word, answers, hints, weights = {}) {
  const sizes = new Map();
  for (const answer of answers) {
    const clue = formatClue(scoreRow(word, answer, hints ? kanaHint : undefined));
    sizes.set(clue, (sizes.get(clue) ?? 0) + (weights[answer] ?? 1));
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const shares = [...sizes.values()].map((size) => size / total);
  return -shares.reduce((sum, share) => sum + share * Math.log2(share), 0);
}

test("no guess gives more information than its bound", () => {
  const property = fc.property(smallGames({ answers: 30 }), ({ guesses, answers, hints }) => {
    const lexicon = createLexicon(guesses, answers, { hints });
    const bounds = mostBits(lexicon, { candidates: lexicon.answers });
    for (const [id, word] of lexicon.words.entries()) {
      expect(bounds[id] + 1e-9).toBeGreaterThanOrEqual(bitsByTheRules(word, answers, hints));
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test.each([false, true])(
  "the ranking is that of scoring every guess (hints: %s)",
  async (hints) => {
    const guesses = madeUpWords(400, "んうかがきしさたとはぱー", 4);
    const answers = guesses.slice(0, 80);
    const expected = guesses
      .map((word) => bitsByTheRules(word, answers, hints))
      .sort((a, b) => b - a);
    for (const simd of [true, false]) {
      const { suggestions } = await createSolver({ guesses, answers, hints, simd }).suggest([], {
        top: 20,
      });
      expect(suggestions.map(({ value }) => value)).toEqual(
        expected.slice(0, 20).map((bits) => expect.closeTo(bits, 9)),
      );
    }
  },
);

test.each([true, false])("with weights, it is that of every guess too (SIMD: %s)", async (simd) => {
  const property = fc.asyncProperty(weightedGames({ answers: 70, extras: 60 }), async (game) => {
    const { guesses, answers, hints, weights } = game;
    const expected = [...new Set([...guesses, ...answers])]
      .map((word) => bitsByTheRules(word, answers, hints, weights))
      .sort((a, b) => b - a);
    const { suggestions } = await createSolver({ ...game, maxGuesses: 6, simd }).suggest([], {
      top: 4,
    });
    expect(suggestions.map(({ value }) => value)).toEqual(
      expected.slice(0, answers.length > 1 ? 4 : 1).map((it) => expect.closeTo(it, 9)),
    );
  });
  await fc.assert(property, { numRuns: 25 });
});

test("setting a long tail aside drops many guesses, and none that reaches the mark", () => {
  const words = madeUpWords(2000, "んうかがきしさたとはぱー");
  const lexicon = createLexicon(words, words, { hints: true });
  const engine = simdEngine(lexicon);
  const weights = Float64Array.from(words, (_, i) => (i % 6 ? 1 + (i % 9) : 800));
  const position = { candidates: lexicon.answers, weights };
  const bits = [...engine.inform(position)].map((units) => units / UNITS_IN_A_BIT);
  const mark = bits.toSorted((a, b) => b - a)[200];
  const kept = new Set(keepInformative(lexicon, engine, position, lexicon.answers, mark));
  expect(lexicon.answers.filter((guess) => bits[guess] >= mark && !kept.has(guess))).toEqual([]);
  expect(kept.size).toBeLessThan(1500);
});
