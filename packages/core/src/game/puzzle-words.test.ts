import { expect, test } from "vitest";
import { answerLengths, guessLimitOf, puzzleShape, puzzleWords } from "./puzzle-words";

const info = (word) => ({ word, spellings: [], meanings: [] });
const MIXED = {
  id: "pets",
  version: 1,
  language: "en",
  length: "any",
  maxGuesses: null,
  guesses: ["cat", "chinchilla", "eel", "ox"],
  answers: ["cat", "chinchilla", "ox"].map(info),
  dictionaries: { 3: "en-3-0" },
};

test("a puzzle has its answer's length, and a shorter word gets more guesses", () => {
  expect(answerLengths(MIXED.answers)).toEqual([2, 3, 10]);
  const limits = [2, 3, 4, 5, 10].map((length) => puzzleShape(MIXED, length).maxGuesses);
  expect(limits).toEqual([10, 8, 8, 6, 6]);
  expect(puzzleShape({ ...MIXED, maxGuesses: 4 }, 2)).toMatchObject({ length: 2, maxGuesses: 4 });
  expect([guessLimitOf("any"), guessLimitOf(3), guessLimitOf(3, 5)]).toEqual([null, 8, 5]);
});

test("a puzzle sees the words of its length, with that length's dictionary", () => {
  expect(puzzleWords(MIXED, 3, ["ant", "cat", "dog"])).toMatchObject({
    guesses: ["ant", "cat", "dog", "eel"],
    answers: [info("cat")],
    anyLetters: false,
  });
});

test("any letters are a guess where there is no dictionary, or where the list says so", () => {
  expect(puzzleWords(MIXED, 10)).toMatchObject({ guesses: ["chinchilla"], anyLetters: true });
  expect(puzzleWords({ ...MIXED, anyLetters: true }, 3).anyLetters).toBe(true);
  const fixed = { ...MIXED, length: 3, maxGuesses: 6, dictionaries: undefined };
  expect(puzzleWords(fixed, 5)).toMatchObject({ length: 3, anyLetters: false });
});
