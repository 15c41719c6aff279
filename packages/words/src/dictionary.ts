import { WORD_LENGTHS, type WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { readLines } from "./data";
import { parseWordLine, wordOfLine } from "./word-line";

/** Every allowed word of one language and length. Its methods take normalised words. */
export interface Dictionary {
  /** Sorted. */
  readonly words: readonly string[];
  has(word: string): boolean;
  /** Undefined for a word that is not allowed. An allowed word may have no meaning on record. */
  lookup(word: string): WordInfo | undefined;
  /** The words that are written so, such as しゅくだい for 宿題. */
  readingsOf(spelling: string): string[];
}

const loaded = new Map<string, Dictionary>();

const pathOf = (language: LanguageId, length: number) => `dictionary/${language}-${length}.tsv.gz`;

export const hasDictionary = (length: number): boolean =>
  Number.isInteger(length) && length >= WORD_LENGTHS.min && length <= WORD_LENGTHS.max;

/** Looks up a normalised word of any length. */
export function findWord(language: LanguageId, word: string): WordInfo | undefined {
  return hasDictionary(word.length) ? dictionary(language, word.length).lookup(word) : undefined;
}

/** Reads the dictionary on first use, and keeps it. */
export function dictionary(language: LanguageId, length: number): Dictionary {
  const { min, max } = WORD_LENGTHS;
  if (!hasDictionary(length)) {
    throw new RangeError(`Dictionaries hold words of ${min} to ${max} letters, not ${length}.`);
  }
  const path = pathOf(language, length);
  const found = loaded.get(path) ?? load(path);
  loaded.set(path, found);
  return found;
}

/** The words alone, sorted. Unlike `dictionary`, it keeps nothing in memory. */
export const dictionaryWords = (language: LanguageId, length: number): string[] =>
  readLines(pathOf(language, length)).map(wordOfLine);

function load(path: string): Dictionary {
  // Few words are ever looked up, so a line is parsed only then.
  const lines = new Map(readLines(path).map((l) => [wordOfLine(l), l]));
  return {
    words: [...lines.keys()],
    has: (word) => lines.has(word),
    lookup(word) {
      const line = lines.get(word);
      return line === undefined ? undefined : parseWordLine(line);
    },
    readingsOf: (spelling) =>
      [...lines.values()]
        .filter((line) => line.includes(spelling))
        .map(parseWordLine)
        .flatMap(({ word, spellings }) => (spellings.includes(spelling) ? word : [])),
  };
}
