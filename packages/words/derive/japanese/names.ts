import { groupBy } from "../group-by";
import type { Guess } from "../guesses";
import { shorten, withoutBrackets } from "../shorten";
import { debianPath, readEucJp, type Zipf } from "../sources";
import { toTiles } from "./homophones";
import type { SudachiEntry } from "./sudachi";

/** How often a name must be written to count as well known, by its number of kana. */
const leastZipf = (word: string) => (word.length < 5 ? 3 : 1.8);
const RENOWN = 0.001;

/** ENAMDICT's lines. The senses start with their tags, as in `/(p,s) Shibuya/`. */
export function readEnamdict(): { word: string; spelling: string; senses: string }[] {
  return readEucJp(debianPath("enamdict", "/usr/share/edict/enamdict")).map((line) => {
    const [, spelling = "", reading = spelling, senses = ""] =
      /^(\S+)(?: \[(.+?)\])? (\/.*)/.exec(line) ?? [];
    return { word: toTiles(reading), spelling, senses };
  });
}

/** ENAMDICT's companies, organisations, products, works and characters. It lists only known ones. */
export function brandsAndWorks(): Guess[] {
  return readEnamdict().flatMap(({ word, spelling, senses }) => {
    const name = /\/\((?:\w+,)*(?:c|o|pr|wk|ch)(?:,\w+)*\) ([^/]+)/.exec(senses)?.[1];
    if (!name) return [];
    return {
      word,
      spellings: [spelling.replaceAll("・", "").normalize("NFKC")],
      meanings: [`${shorten(withoutBrackets(name), 80)} (name)`],
      renown: RENOWN,
    };
  });
}

/** Sudachi's names that are often written, in their likeliest reading. */
export function wellKnownNames(entries: readonly SudachiEntry[], zipf: Zipf): Guess[] {
  const names = entries.filter(({ kind }) => kind.startsWith("名詞,固有名詞"));
  return [...groupBy(names, ({ spelling }) => spelling)]
    .sort(([a], [b]) => zipf(b) - zipf(a))
    .flatMap(([spelling, readings]) => {
      const { word } = readings.reduce((best, it) => (it.cost < best.cost ? it : best));
      if (spelling.length < 2 || zipf(spelling) < leastZipf(word)) return [];
      return { word, spellings: [spelling], meanings: ["a name"], renown: RENOWN };
    });
}
