import { WORD_LENGTHS } from "../game/list";
import { foldWord, isPlain, strayCharacter, tilesOf } from "../tiles";
import { LIST_FILE_LIMITS } from "./limits";
import { type ListProblem, type Quoted, quote } from "./problems";

/** How many tiles a cell's word has, or 0 if it is no word. */
export function lengthOf(text: string): number {
  if (isPlain(text)) return text.length;
  const word = foldWord(text);
  return strayCharacter(word) === undefined ? tilesOf(word).length : 0;
}

/** The length of most words. The odd one out may be the first, such as a title. */
export function usualLength(texts: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const length of texts.map(lengthOf)) {
    if (length > 0) counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** Each word once and in order, if all are of one length. */
export function checkWords(cells: readonly Quoted[]): { readonly words: string[] } | ListProblem {
  const [first] = cells;
  if (!first) return { problem: "empty" };
  const length = usualLength(cells.map(({ text }) => text));
  const words = new Set<string>();
  for (const cell of cells) {
    const own = lengthOf(cell.text);
    if (own === 0) return { problem: "not-a-word", ...quote(cell) };
    if (own !== length) return { problem: "mixed-length", ...quote(cell), length };
    if (words.add(cell.text).size > LIST_FILE_LIMITS.words) return { problem: "too-many" };
  }
  if (length < WORD_LENGTHS.min || length > WORD_LENGTHS.max) {
    return { problem: "bad-length", ...quote(first) };
  }
  return { words: [...words] };
}
