import { readFileSync } from "node:fs";
import type { WordInfo } from "@itsumoji/core/game";
import { fold, type LanguageId } from "@itsumoji/core/language";
import { splitLines } from "../src/data";
import { parseWordLine, wordOfLine } from "../src/word-line";

/** The lines of a file in `curation/`, without comments. No word may start two of them. */
function readLines(path: string): string[] {
  const text = readFileSync(new URL(`../curation/${path}`, import.meta.url));
  const lines = splitLines(text).filter((line) => line && !line.startsWith("#"));
  const seen = new Set<string>();
  for (const word of lines.map(wordOfLine)) {
    if (seen.has(word)) throw new Error(`curation/${path} has ${word} twice.`);
    seen.add(word);
  }
  return lines;
}

function readPairs(path: string): Map<string, string> {
  return new Map(
    readLines(path).map((line) => {
      const [word = "", value] = line.split("\t");
      if (!value) throw new Error(`curation/${path} has nothing after ${word}.`);
      return [word, value];
    }),
  );
}

/** Candidates that are not answers, each with its reason. */
export const readExclusions = (language: LanguageId) => readPairs(`${language}/exclusions.tsv`);

/** Answers that the sources do not propose. */
export const readAdditions = (language: LanguageId) => readLines(`${language}/additions.txt`);

export const readBeginnerWords = () => readLines("ja/beginner.txt");

/** Each word's verdict: `offensive`, `slur`, or `harmless` where a source is wrong. */
export const readOffence = (language: LanguageId) => readPairs(`${language}/offence.tsv`);

/** The lemma of each English form that no suffix rule finds. */
export const readIrregularForms = () => readPairs("en/irregular-forms.tsv");

/** Spellings and meanings that replace the sources', and words that the sources lack. */
export function readOverrides(language: LanguageId): Map<string, WordInfo> {
  const overrides = readLines(`${language}/overrides.tsv`).map(parseWordLine);
  return new Map(overrides.map((info) => [info.word, info]));
}

/** Guesses that no source has, with their spellings and meanings. */
export const readWrittenGuesses = (language: LanguageId) =>
  readLines(`${language}/guesses.tsv`).map(parseWordLine);

/** Rows of first parts and second parts. A part is kana, or `spelling:reading`. */
export function readCompoundParts() {
  const parts = (cell: string) =>
    cell.split(" ").map((part) => {
      const [spelling = "", reading = spelling] = part.split(":");
      return { spelling, word: fold(reading) };
    });
  return [...readPairs("ja/compounds.tsv")].map(([a, b]) => [parts(a), parts(b)] as const);
}

/** お and ご forms that the rules miss, as they are spelt. */
export const readPoliteForms = () => readLines("ja/polite.txt");

/** As it is spelt, what the rules for further guesses propose, but is no word or is unfit to allow. */
export const readRejections = (language: LanguageId) => readLines(`${language}/rejections.txt`);

/** Corrects the sources' idea of what is offensive. */
export function applyOffence(language: LanguageId, fromSources: Iterable<string>): Set<string> {
  const offensive = new Set(fromSources);
  for (const [word, reason] of readExclusions(language)) {
    if (reason === "offensive") offensive.add(word);
  }
  for (const [word, verdict] of readOffence(language)) {
    if (verdict === "harmless") offensive.delete(word);
    else offensive.add(word);
  }
  return offensive;
}
