import { kanaHint } from "../language/kana";
import type { Hint, Language } from "../language/language";
import { checkLocale, foldCase, foldWord, tilesOf } from "../tiles";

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
  /** Only where hints were asked for. */
  hint?: Hint | null;
}

/** Exact matches first; then, left to right, a letter is present while a copy is unmatched. */
export function markGuess(guess: string, answer: string): Mark[] {
  const guessed = tilesOf(guess);
  const actual = tilesOf(answer);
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
  const actual = tilesOf(answer);
  return { word, marks, hints: tilesOf(word).map((letter, i) => hint(letter, actual[i] ?? "")) };
}

export function isWinning(row: Pick<Row, "marks">): boolean {
  return row.marks.every((mark) => mark === "correct");
}

/** Options of {@link checkGuess}. */
export interface CheckOptions {
  /** Give each letter its kana `hint`. Default: false. */
  readonly hints?: boolean;
  /** Whose rules fold case, such as `tr`. */
  readonly locale?: string;
}

/**
 * Marks each tile of `guess` against `answer`, in any writing. Case, width and katakana are
 * folded first, and `char` is the folded tile.
 *
 * @throws RangeError if the words differ in length, or an option is not known.
 */
export function checkGuess(
  guess: string,
  answer: string,
  options: CheckOptions = {},
): LetterResult[] {
  const { hints, locale, ...unknown } = options ?? {};
  if (typeof options !== "object" || Object.keys(unknown).length > 0) {
    throw new RangeError("The third argument must be options, such as { hints: true }.");
  }
  checkLocale(locale);
  const [word, actual] = [foldWord(guess, locale), foldWord(answer, locale)];
  const [chars, { length }] = [tilesOf(foldCase(guess, locale)), tilesOf(actual)];
  if (chars.length !== length) {
    throw new RangeError(`The guess has ${chars.length} letters, but the answer has ${length}.`);
  }
  const row = scoreRow(word, actual, hints ? kanaHint : undefined);
  return chars.map((char, i) => ({
    char,
    status: row.marks[i] ?? "absent",
    ...(row.hints && { hint: row.hints[i] }),
  }));
}
