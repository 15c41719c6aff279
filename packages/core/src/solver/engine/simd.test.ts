import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { hardModeBreach, scoreRow } from "../../game";
import { kanaHint } from "../../language";
import { madeUpWords, smallGames } from "../../testing/small-lists";
import { createSolver } from "..";
import { createLexicon, patternOf } from "../lexicon";
import { isLegal, NO_DEMANDS, tighten } from "../position";
import { PlainEngine } from "./plain";
import { simdEngine } from "./simd";

afterEach(() => vi.unstubAllGlobals());

const lexicons = smallGames({ answers: 12, extras: 70 }).map(({ guesses, answers, hints }) =>
  createLexicon(guesses, answers, { hints }),
);

function expectSameMarks(lexicon) {
  const marked = simdEngine(lexicon).mark(lexicon.answers);
  const all = (pattern) =>
    lexicon.answers.map((id, row) =>
      lexicon.words.map((_, guess) => pattern(guess, id, row)).join(),
    );
  expect(all((guess, _, row) => marked(guess, row))).toEqual(
    all((guess, id) => patternOf(lexicon, guess, id)),
  );
}

test("a pattern is the game's own marks and hints", () => {
  const property = fc.property(lexicons, (lexicon) => {
    const { words, hints } = lexicon;
    const base = hints ? 9 : 3;
    for (const [guess, word] of words.entries()) {
      const row = scoreRow(word, words[0], hints && kanaHint);
      const digits = row.marks.map((mark, i) =>
        mark === "correct"
          ? base - 1
          : Number(mark === "present") +
            2 * (["vowel", "row", "sound"].indexOf(row.hints?.[i]) + 1),
      );
      expect(patternOf(lexicon, guess, 0)).toBe(Number.parseInt(digits.reverse().join(""), base));
    }
  });
  fc.assert(property);
});

test("SIMD marks equal the plain ones, at every length and with hints", () => {
  fc.assert(fc.property(lexicons, expectSameMarks), { numRuns: 60 });
});

test("SIMD marks work for an alphabet of more than 255 letters", () => {
  const kanji = String.fromCodePoint(...Array.from({ length: 600 }, (_, i) => 0x4e00 + i));
  const words = madeUpWords(400, kanji, 4);
  expectSameMarks(createLexicon(words, words.slice(0, 100)));
});

test("both engines weigh splits alike", () => {
  const property = fc.property(lexicons, (lexicon) => {
    const all = [...lexicon.words.keys()];
    const squares = Float64Array.from({ length: all.length + 1 }, (_, size) => size * size);
    expect([...simdEngine(lexicon).weigh(all, squares)]).toEqual([
      ...new PlainEngine(lexicon).weigh(all, squares),
    ]);
  });
  fc.assert(property, { numRuns: 40 });
});

test("the search's demands are the game's hard-mode rule", () => {
  const property = fc.property(lexicons, (lexicon) => {
    const { words } = lexicon;
    const rows = words.slice(0, 2).map((word) => scoreRow(word, words.at(-1)));
    const demands = rows.reduce((sofar, row) => tighten(lexicon, sofar, row), NO_DEMANDS);
    expect(words.filter((_, guess) => isLegal(lexicon, { demands }, guess))).toEqual(
      words.filter((word) => !hardModeBreach(rows, word)),
    );
  });
  fc.assert(property);
});

test("the solver works where WebAssembly does not", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  const solver = createSolver({ guesses: ["cat", "cot", "cut", "oak"] });
  expect(await solver.playOut({ strategy: "optimal" })).toMatchObject({ total: 7, proved: true });
});
