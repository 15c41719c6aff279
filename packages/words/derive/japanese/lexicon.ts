import type { WordInfo } from "@itsumoji/core/game";
import { fold } from "@itsumoji/core/language";
import { applyOffence, readOverrides } from "../curation";
import type { Lexicon } from "../lexicon";
import { naughtyWords } from "../sources";
import { type Homophone, type Readings, toTiles } from "./homophones";

const MAX_COMMON_HOMOPHONES = 4;
const MAX_UNCOMMON_HOMOPHONES = 2;
/**
 * Renown by the rarity of a reading's most everyday word. EDICT's common words come first. Past
 * 20,000 are the others, of which IPADIC lists those under about 28,000.
 */
const RENOWN = [
  [6500, 0.97],
  [8000, 0.85],
  [20_000, 0.7],
  [26_500, 0.05],
  [28_000, 0.02],
] as const;
const LEAST_RENOWN = 0.001;

function describe(word: string, homophones: readonly Homophone[]): WordInfo {
  const fit = homophones.filter(({ meaning }) => meaning);
  // EDICT has a few words twice, once in each script or with other glosses.
  const isSame = (a: Homophone, b: Homophone) =>
    fold(a.spelling) === fold(b.spelling) || a.meaning === b.meaning;
  const distinct = fit.filter((a, i) => i === fit.findIndex((b) => isSame(a, b)));
  const common = distinct.filter((homophone) => homophone.common).slice(0, MAX_COMMON_HOMOPHONES);
  const shown = common.length > 0 ? common : distinct.slice(0, MAX_UNCOMMON_HOMOPHONES);
  return {
    word,
    spellings: shown.map(({ spelling }) => spelling),
    meanings: shown.map(({ meaning }) => meaning ?? ""),
  };
}

/** An override may leave a meaning empty, to take the one that EDICT has for that spelling. */
function complete(override: WordInfo, homophones: readonly Homophone[]): WordInfo {
  const meanings = override.spellings.map((spelling, i) => {
    const meaning =
      override.meanings[i] ||
      homophones.find((homophone) => homophone.spelling === spelling)?.meaning ||
      homophones.find(({ allSpellings }) => allSpellings.includes(spelling))?.meaning;
    if (!meaning)
      throw new Error(`EDICT has no ${spelling} read ${override.word}: give a meaning.`);
    return meaning;
  });
  return { ...override, meanings };
}

export function japaneseLexicon(readings: Readings): Lexicon {
  const words = new Map([...readings].map(([word, all]) => [word, describe(word, all)]));
  for (const [word, override] of readOverrides("ja")) {
    words.set(word, complete(override, readings.get(word) ?? []));
  }

  const naughty = new Set(naughtyWords("ja"));
  const offensive = [...readings]
    .filter(([, [first]]) => first && (first.offensive || naughty.has(first.spelling)))
    .map(([word]) => word);
  const naughtyKana = [...naughty].map(toTiles);

  const rarity = (word: string) => readings.get(word)?.[0]?.rarity ?? Number.MAX_SAFE_INTEGER;
  return {
    words,
    isCandidate: (word) => readings.get(word)?.some(({ common }) => common) ?? false,
    rarity,
    renown: (word) => RENOWN.find(([most]) => rarity(word) < most)?.[1] ?? LEAST_RENOWN,
    // EDICT's headwords are dictionary forms.
    isInflected: () => false,
    offensive: applyOffence("ja", [...offensive, ...naughtyKana]),
  };
}
