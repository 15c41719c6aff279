import { fold } from "../language/fold";
import type { Hint, Language } from "../language/language";

/** What a tile says of its letter: in the right place, elsewhere in the word, or not in it. */
export type Mark = "correct" | "present" | "absent";

/** A scored guess. It has `hints` only in a game played with them. */
export interface Row {
  readonly word: string;
  readonly marks: readonly Mark[];
  readonly hints?: readonly (Hint | null)[];
}

/** One letter of a guess, with its mark. */
export interface LetterResult {
  char: string;
  status: Mark;
}

/** Exact matches first; then, left to right, a letter is present while a copy is unmatched. */
export function markGuess(guess: string, answer: string): Mark[] {
  const guessed = [...guess];
  const actual = [...answer];
  const unmatched = actual.filter((letter, i) => letter !== guessed[i]);
  return guessed.map((letter, i) => {
    if (letter === actual[i]) return "correct";
    const copy = unmatched.indexOf(letter);
    if (copy < 0) return "absent";
    unmatched.splice(copy, 1);
    return "present";
  });
}

/** Scores two normalised words, with hints where a language's `hint` is given. */
export function scoreRow(word: string, answer: string, hint?: Language["hint"]): Row {
  const marks = markGuess(word, answer);
  if (!hint) return { word, marks };
  const actual = [...answer];
  return { word, marks, hints: [...word].map((letter, i) => hint(letter, actual[i] ?? "")) };
}

export function isWinning(row: Pick<Row, "marks">): boolean {
  return row.marks.every((mark) => mark === "correct");
}

/**
 * Marks each letter of `guess` against `answer`, in any alphabet. Case, width and katakana are
 * folded first, and `char` is the folded letter.
 *
 * @throws RangeError if the words differ in length.
 */
export function checkGuess(guess: string, answer: string): LetterResult[] {
  const [guessed, actual] = [[...fold(guess)], [...fold(answer)]];
  if (guessed.length !== actual.length) {
    throw new RangeError(
      `The guess has ${guessed.length} letters, but the answer has ${actual.length}.`,
    );
  }
  const marks = markGuess(guessed.join(""), actual.join(""));
  return guessed.map((char, i) => ({ char, status: marks[i] ?? "absent" }));
}
