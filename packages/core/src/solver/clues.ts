import { kanaHint } from "../language/kana";
import { foldWord, tilesOf } from "../tiles";
import type { Clue, ClueLike } from "./api";
import { type Lexicon, patternOf } from "./lexicon";

/** In the order of their digits in a pattern. */
const MARKS: readonly unknown[] = ["absent", "present", "correct"];
const HINTS: readonly unknown[] = ["sound", "row", "vowel", null];

export function toClue(clue: ClueLike): Clue {
  if (!Array.isArray(clue)) return clue as Clue;
  return {
    word: clue.map(({ char }) => char).join(""),
    marks: clue.map(({ status }) => status),
    ...(clue[0]?.hint !== undefined && { hints: clue.map(({ hint }) => hint) }),
  };
}

/** A clue's word in the form that the lists compare. */
export function foldClueWord({ word, typed }: Clue, locale: string | undefined): string {
  return foldWord(typed !== undefined && foldWord(typed) === word ? typed : word, locale);
}

/** Folds the clues' words, and refuses a clue that no game on these lists could show. */
export function checkClues({ length, locale }: Lexicon, clues: readonly ClueLike[]): Clue[] {
  const hasEach = (values: readonly unknown[], known: readonly unknown[]) =>
    Array.isArray(values) && values.length === length && values.every((v) => known.includes(v));
  if (!Array.isArray(clues)) throw new RangeError("The clues must be an array, even if empty.");
  return clues.map(toClue).map((clue, i) => {
    if (typeof clue !== "object" || clue === null) {
      throw new RangeError(`Clue ${i + 1} must be {word, marks}. parseClue reads one from text.`);
    }
    const word = foldClueWord(clue, locale);
    const name = `Clue ${i + 1} (${clue.word})`;
    if (clue.boards) {
      throw new RangeError(`${name} is for ${clue.boards.length} boards, but the game has one.`);
    }
    if (tilesOf(word).length !== length) throw new RangeError(`${name} needs ${length} letters.`);
    if (!hasEach(clue.marks, MARKS)) {
      throw new RangeError(`${name} needs ${length} marks, each correct, present or absent.`);
    }
    if (clue.hints && !hasEach(clue.hints, HINTS)) {
      throw new RangeError(`${name} needs ${length} hints, each sound, row, vowel or null.`);
    }
    return { ...clue, word };
  });
}

/** The words that fit. A clue with no hints says nothing of them, so it fits any. */
export function keepFitting(lexicon: Lexicon, ids: readonly number[], clue: Clue): number[] {
  const { alphabet, letters, slots } = lexicon;
  const chars = tilesOf(clue.word);
  const spelling = Uint16Array.from(chars, (char) => alphabet.get(char) ?? 0);
  const pattern = clue.marks.reduceRight((sum, mark) => sum * 3 + MARKS.indexOf(mark), 0);
  const marksOnly = { ...lexicon, hints: undefined };
  const kept = ids.filter((id) => patternOf(marksOnly, 0, id, spelling) === pattern);
  return chars.reduce((words, char, i) => {
    if (!clue.hints) return words;
    const fits = Array.from(
      alphabet.keys(),
      (actual) => kanaHint(char, actual) === clue.hints?.[i],
    );
    return words.filter((id) => fits[(letters[id * slots + i] as number) - 1]);
  }, kept);
}

/** The answers that fit or, failing that, the allowed words that do. Ids are ascending. */
export function fitClues(
  lexicon: Lexicon,
  clues: readonly Clue[],
): { ids: number[]; fallback: boolean; contradiction?: number } {
  const narrow = (ids: readonly number[], clue: Clue) => keepFitting(lexicon, ids, clue);
  let ids = clues.reduce(narrow, [...lexicon.answers]);
  if (ids.length > 0) return { ids: ids.sort((a, b) => a - b), fallback: false };
  ids = [...lexicon.words.keys()];
  for (const [i, clue] of clues.entries()) {
    ids = narrow(ids, clue);
    if (ids.length === 0) return { ids, fallback: false, contradiction: i };
  }
  return { ids, fallback: true };
}
