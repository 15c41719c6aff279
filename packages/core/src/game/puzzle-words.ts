// A list may hold words of many lengths, but a puzzle has one: that of its answer.
import type { Rules } from "./game";
import { GUESS_LIMITS, type ListFile, type ListLength } from "./list";

/** A short guess tests fewer letters, so a short word gets more guesses. */
export const usualGuesses = (length: number): number =>
  length <= 2 ? 10 : length <= 4 ? 8 : GUESS_LIMITS.usual;

/** A list of one length has one limit. Null leaves that of any other list to each puzzle. */
export const guessLimitOf = (length: ListLength, chosen: number | null = null): number | null =>
  chosen ?? (length === "any" ? null : usualGuesses(length));

export type PuzzleShape = Pick<Rules, "language" | "length" | "maxGuesses" | "separators">;

/** The board for a word of a list. A list of one length keeps to it, whatever the word. */
export function puzzleShape(
  list: Pick<ListFile, "language" | "length" | "maxGuesses">,
  wordLength: number,
): PuzzleShape {
  const length = list.length === "any" ? wordLength : list.length;
  return { language: list.language, length, maxGuesses: list.maxGuesses ?? usualGuesses(length) };
}

/** The lengths that a list's puzzles have, shortest first. */
export const answerLengths = (answers: readonly { readonly word: string }[]): number[] =>
  [...new Set(answers.map(({ word }) => word.length))].sort((a, b) => a - b);

/** Without a dictionary, nearly every guess would be refused. */
export const takesAnyLetters = (
  file: Pick<ListFile, "length" | "anyLetters" | "dictionaries">,
  length: number,
): boolean => file.anyLetters === true || (file.length === "any" && !file.dictionaries?.[length]);

/** A version of a list as the puzzles of one length see it. */
export interface PuzzleWords
  extends PuzzleShape,
    Pick<ListFile, "id" | "version" | "guesses" | "answers"> {
  readonly anyLetters: boolean;
}

/** @param dictionary The words of the dictionary that the file names for this length, if any. */
export function puzzleWords(
  file: ListFile,
  wordLength: number,
  dictionary: readonly string[] = [],
): PuzzleWords {
  const shape = puzzleShape(file, wordLength);
  const fits = (word: string) => word.length === shape.length;
  const own = file.guesses.filter(fits);
  return {
    ...shape,
    id: file.id,
    version: file.version,
    anyLetters: takesAnyLetters(file, shape.length),
    guesses: dictionary.length > 0 ? [...new Set([...dictionary, ...own])].sort() : own,
    answers: file.answers.filter(({ word }) => fits(word)),
  };
}
