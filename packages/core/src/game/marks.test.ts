import fc from "fast-check";
import { expect, test } from "vitest";
import cases from "../fixtures/scoring.json";
import { kanaHint, languages } from "../language";
import { checkGuess, markGuess, scoreRow } from "./marks";

const CODES = { correct: "g", present: "y", absent: "r", sound: "s", row: "c", vowel: "v" };
const coded = (values) => values.map((value) => CODES[value] ?? "-").join("");
const word = fc.string({ unit: fc.constantFrom(..."かがきさんー"), minLength: 5, maxLength: 5 });
const kana = fc.constantFrom(...languages.ja.alphabet);

test.each([...cases, { guess: "error", answer: "elder", marks: "grrrg" }])(
  "$guess against $answer is $marks",
  ({ guess, answer, marks, hints }) => {
    expect(coded(checkGuess(guess, answer).map((tile) => tile.status))).toBe(marks);
    if (hints) expect(coded(scoreRow(guess, answer, kanaHint).hints)).toBe(hints);
  },
);

test("a letter is marked as often as both words hold it, and correct only in place", () => {
  fc.assert(
    fc.property(word, word, (guess, answer) => {
      const marks = markGuess(guess, answer);
      [...guess].forEach((letter, i) => {
        const count = (text) => [...text].filter((other) => other === letter).length;
        const marked = marks.filter((mark, j) => guess[j] === letter && mark !== "absent");
        expect(marked.length).toBe(Math.min(count(guess), count(answer)));
        expect(marks[i] === "correct").toBe(answer[i] === letter);
      });
    }),
  );
});

test("a hint reads the same both ways, and ん and ー have none", () => {
  fc.assert(
    fc.property(kana, kana, (a, b) => {
      expect(kanaHint(a, b)).toBe(kanaHint(b, a));
      expect([kanaHint(a, a), kanaHint(a, "ん"), kanaHint(a, "ー")]).toEqual([null, null, null]);
    }),
  );
});

test("ぱ against ぶ is the same row", () => expect(kanaHint("ぱ", "ぶ")).toBe("row"));

test("checkGuess folds case and katakana, and names a length mismatch", () => {
  expect(checkGuess("Aガ", "aが")).toEqual([
    { char: "a", status: "correct" },
    { char: "が", status: "correct" },
  ]);
  expect(() => checkGuess("cat", "crane")).toThrow("3 letters, but the answer has 5");
});
