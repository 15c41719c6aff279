import type { LanguageId } from "@itsumoji/core/language";
import { readLines } from "./data";
import { dictionaryWords } from "./dictionary";

/** Reads a data file on first use, and keeps what `build` makes of its lines. */
function lazily<T>(path: string, build: (lines: string[]) => T): () => T {
  let built: T | undefined;
  return () => (built ??= build(readLines(path)));
}

const common = lazily("look-ups/ja-readings.tsv.gz", (lines) => {
  const rows = lines.map((line) => line.split("\t"));
  const readings = new Map(rows.map(([spelling = "", ...rest]) => [spelling, rest]));
  return { readings, words: new Set([...readings.values()].flat()) };
});
const phrases = lazily("look-ups/en-phrases.txt.gz", (lines) => new Set(lines));
const names = lazily("look-ups/en-names.txt.gz", (lines) => new Set(lines));

/** The common readings of a Japanese spelling, of any length: いちば and しじょう for 市場. */
export const commonReadings = (spelling: string): readonly string[] =>
  common().readings.get(spelling) ?? [];

export const isCommonReading = (word: string) => common().words.has(word);

/** Takes an English phrase in lower case, with its spaces. */
export const isKnownPhrase = (phrase: string) => phrases().has(phrase);

/** A name such as Friday or Japan, in lower case. The Japanese dictionaries have their own. */
export const isName = (language: LanguageId, word: string) =>
  language === "en" && names().has(word);

/** What a curator's own list allows, sorted: the dictionary, and names, since classes learn them too. */
export function ownListGuesses(language: LanguageId, length: number): readonly string[] {
  const words = dictionaryWords(language, length);
  if (language !== "en") return words;
  return [...new Set([...words, ...[...names()].filter((it) => it.length === length)])].sort();
}
