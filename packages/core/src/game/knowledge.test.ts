import fc from "fast-check";
import { expect, test } from "vitest";
import { kanaHint, languages } from "../language";
import { isSurplus, placedLetters, possibleLetters } from "./knowledge";
import { scoreRow } from "./marks";

const { ja, en } = languages;

test("an absent letter is surplus only beside a copy that was found", () => {
  const row = scoreRow("geese", "crane");
  expect([0, 1, 2, 3, 4].filter((i) => isSurplus(row, i))).toEqual([1, 2]);
});

test("hints narrow a place, and together may settle it", () => {
  const after = (...guesses) =>
    possibleLetters(
      ja,
      3,
      guesses.map((word) => scoreRow(word, "さくら", kanaHint)),
    ).map((letters) => letters.join(""));
  expect(after("ざかん").slice(0, 2)).toEqual(["さ", "きぎくぐけげこご"]);
  expect(after("ざかん", "んむん")[1]).toBe("くぐ");
});

test("a letter that was found goes to the one place left for it", () => {
  const rows = ["ask", "bat"].map((word) => scoreRow(word, "tea"));
  expect(possibleLetters(en, 3, rows).map((letters) => letters.length > 1 || letters[0])).toEqual([
    true,
    true,
    "a",
  ]);
});

test("the answer's letter is never ruled out, and a letter that is not in it always is", () => {
  const word = fc.string({
    unit: fc.constantFrom(..."かがきさはぱっんー"),
    minLength: 4,
    maxLength: 4,
  });
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 6 }), (answer, guesses) => {
      const rows = guesses.map((guess) => scoreRow(guess, answer, kanaHint));
      const absent = [...guesses.join("")].filter((letter) => !answer.includes(letter));
      possibleLetters(ja, 4, rows).forEach((letters, i) => {
        expect(letters).toContain(answer[i]);
        expect(letters.filter((letter) => absent.includes(letter))).toEqual([]);
      });
    }),
  );
});

test("the letters that are placed never spell the whole answer", () => {
  const rows = ["crank", "prone"].map((word) => scoreRow(word, "crane"));
  expect(placedLetters(5, rows)).toEqual(["c", "r", "a", "n", undefined]);
});
