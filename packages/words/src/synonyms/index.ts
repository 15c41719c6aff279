// The dictionaries explain every word in English. Japanese words that have the same English gloss
// can stand in for a Japanese definition.

import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { WEIGHTS } from "@itsumoji/core/likelihood";
import { dictionary } from "../dictionary";
import { weightsFile } from "../weights";

const LENGTHS = [3, 4, 5, 6];
const MOST = 2;
const KANJI = /\p{sc=Han}/gu;

/** A meaning's terms, without notes or the label of a conjugated form. */
const termsOf = (meaning: string) =>
  meaning
    .replace(/^.*?: |\(.*?\)/g, "")
    .split(/[,;]/)
    .map((term) => term.trim().replace(/^(to|an?) /, ""))
    .filter(Boolean);

interface Synonym {
  readonly word: string;
  readonly spelling: string;
  /** Higher for a commoner word, and for one that has the term early in its meaning. */
  readonly rank: number;
}

let byTerm: Map<string, Synonym[]> | undefined;

/** Only words in kanji, since a loanword would sound like its English. */
function indexCommonWords(): Map<string, Synonym[]> {
  const index = new Map<string, Synonym[]>();
  for (const length of LENGTHS) {
    for (const { weight, words } of weightsFile("ja", length).groups) {
      for (const word of weight >= WEIGHTS.rare ? words.split(" ") : []) {
        const { spellings: [spelling = ""] = [], meanings: [meaning = ""] = [] } =
          dictionary("ja", length).lookup(word) ?? {};
        if (!spelling.match(KANJI) || meaning.includes(": ")) continue;
        for (const [i, term] of termsOf(meaning).entries()) {
          index.set(term, [...(index.get(term) ?? []), { word, spelling, rank: weight / (i + 1) }]);
        }
      }
    }
  }
  return index;
}

/** Up to two common Japanese words that mean much the same, and share no kanji or sound with it. */
export function japaneseSynonyms(language: LanguageId, info: WordInfo): string[] {
  byTerm ??= indexCommonWords();
  const [meaning = ""] = info.meanings;
  const base = /^form of (\w+):/.exec(meaning)?.[1];
  const terms = language === "ja" ? termsOf(meaning) : [base ?? info.word];
  const ownKanji = info.spellings.join("").match(KANJI) ?? [];
  const ranks = new Map<string, number>();
  for (const [i, term] of terms.entries()) {
    for (const { word, spelling, rank } of byTerm.get(term) ?? []) {
      if (word === info.word || ownKanji.some((kanji) => spelling.includes(kanji))) continue;
      ranks.set(spelling, (ranks.get(spelling) ?? 0) + rank / (i + 1));
    }
  }
  return [...ranks]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST)
    .map(([spelling]) => spelling);
}
