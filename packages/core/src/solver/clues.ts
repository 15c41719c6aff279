import { scoreRow } from "../game/marks";
import { kanaHint } from "../language/kana";
import type { Clue } from "./api";
import { foldWord, type Lexicon } from "./lexicon";

const MARKS: readonly unknown[] = ["correct", "present", "absent"];
const HINTS: readonly unknown[] = ["sound", "row", "vowel", null];

/** Folds the clues' words, and refuses a clue that no game on these lists could show. */
export function checkClues({ length }: Lexicon, clues: readonly Clue[]): Clue[] {
  const hasEach = (values: readonly unknown[], known: readonly unknown[]) =>
    Array.isArray(values) && values.length === length && values.every((v) => known.includes(v));
  return clues.map((clue, i) => {
    const word = foldWord(clue.word);
    const name = `Clue ${i + 1} (${word})`;
    if ([...word].length !== length) throw new RangeError(`${name} needs ${length} letters.`);
    if (!hasEach(clue.marks, MARKS)) {
      throw new RangeError(`${name} needs ${length} marks, each correct, present or absent.`);
    }
    if (clue.hints && !hasEach(clue.hints, HINTS)) {
      throw new RangeError(`${name} needs ${length} hints, each sound, row, vowel or null.`);
    }
    return { ...clue, word };
  });
}

/** A clue with no hints says nothing of them, so it fits whatever they would have been. */
export function fits({ word, marks, hints }: Clue, answer: string): boolean {
  // Most words fail on a letter that is plainly missing, which is far cheaper than scoring them.
  let i = 0;
  for (const letter of word) if (marks[i++] !== "absent" && !answer.includes(letter)) return false;
  const row = scoreRow(word, answer, hints && kanaHint);
  return row.marks.every((mark, j) => mark === marks[j] && row.hints?.[j] === hints?.[j]);
}

/** The answers that fit or, failing that, the allowed words that do. Ids are ascending. */
export function fitClues(
  { words, answers }: Lexicon,
  clues: readonly Clue[],
): { ids: number[]; fallback: boolean; contradiction?: number } {
  const narrow = (ids: readonly number[], clue: Clue) =>
    ids.filter((id) => fits(clue, words[id] as string));
  let ids = clues.reduce(narrow, [...answers]);
  if (ids.length > 0) return { ids: ids.sort((a, b) => a - b), fallback: false };
  ids = [...words.keys()];
  for (const [i, clue] of clues.entries()) {
    ids = narrow(ids, clue);
    if (ids.length === 0) return { ids, fallback: false, contradiction: i };
  }
  return { ids, fallback: true };
}
