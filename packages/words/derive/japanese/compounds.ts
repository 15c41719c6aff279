import { readCompoundParts } from "../curation";
import type { Guess } from "../guesses";
import { shorten, withoutBrackets } from "../shorten";
import type { Zipf } from "../sources";
import type { Headword } from "./forms";
import type { SudachiEntry } from "./sudachi";

const RENOWN = 0.001;
const LONG_KANA = 5;
const PART_MEANING_LIMIT = 30;
/** Sudachi's cost for a word that it has never met, such as the name of a rare moth. */
const UNMET_COST = 10_000;

type Explain = (parts: readonly string[]) => string;

/** Explains a compound by its parts: "塩 (salt) + むすび". `headwords` has the likeliest first. */
export function explainer(headwords: readonly Headword[]): Explain {
  const meanings = new Map(headwords.toReversed().map((it) => [it.spelling, it.meaning]));
  const explain = (part: string) => {
    const [first] = withoutBrackets(meanings.get(part) ?? "").split(/[,;] /);
    // One kanji, or a few kana, can be too many words to tell which is meant.
    const isClear = first && /\p{sc=Han}.|.\p{sc=Han}|\p{sc=Kana}{3}/u.test(part);
    return isClear ? `${part} (${shorten(first, PART_MEANING_LIMIT)})` : part;
  };
  return (parts) => `compound of ${parts.map(explain).join(" + ")}`;
}

/** Sudachi's common nouns, and its compound verbs and adjectives. */
export function attestedCompounds(
  entries: readonly SudachiEntry[],
  explain: Explain,
  zipf: Zipf,
): Guess[] {
  return entries.flatMap(({ word, spelling, kind, cost, parts }) => {
    const isNoun = kind.startsWith("名詞,普通名詞");
    const isCompound = parts.length > 0 && (isNoun || kind.endsWith("終止形-一般"));
    // wordfreq splits a long word in kanji, so it cannot attest one.
    const isLong = word.length >= LONG_KANA && /\p{sc=Han}/u.test(spelling);
    const isMet = isLong ? cost !== UNMET_COST : zipf(spelling) > 0;
    if (!isCompound && !(isNoun && isMet)) return [];
    const meaning = isCompound ? explain(parts) : "a noun";
    return { word, spellings: [spelling], meanings: [meaning], renown: RENOWN };
  });
}

/** What anyone may put together, such as a filling and a bread. */
export function freeCompounds(explain: Explain): Guess[] {
  return readCompoundParts().flatMap(([firsts, seconds]) =>
    firsts.flatMap((first) =>
      seconds
        .filter((second) => second.word !== first.word)
        .map((second) => ({
          word: first.word + second.word,
          spellings: [first.spelling + second.spelling],
          meanings: [explain([first.spelling, second.spelling])],
          renown: RENOWN,
        })),
    ),
  );
}
