import type { LanguageId } from "@itsumoji/core/language";
import { WEIGHTS, type WeightsFile } from "@itsumoji/core/likelihood";
import { readExclusions } from "./curation";
import { groupBy } from "./group-by";
import type { Lexicon } from "./lexicon";

// These figures are judgements of what editors do. None is fitted to any game's answers.

/** The share of editors who would take a word that we excluded, by our reason. */
const DESPITE: Readonly<Record<string, number>> = {
  obscure: 0.5,
  upsetting: 0.5,
  unkind: 0.5,
  adult: 0.4,
  name: 0.3,
  slang: 0.3,
  foreign: 0.3,
  inflected: 0.2,
  variant: 0.1,
  fragment: 0.1,
  number: 0.1,
  plural: 0.05,
  brand: 0.05,
};
const DESPITE_OFFENCE = 0.05;
const DESPITE_INFLECTION = 0.02;
/** Reasons that keep a word from being an answer, but not from being advice. */
const STILL_FAMILIAR = ["plural", "fragment", "number"];
const FAMILIAR_RENOWN = 0.7;
/** Few levels keep the file small, and claim no more precision than there is. */
const LEVELS = [WEIGHTS.least, 3, 10, 20, WEIGHTS.rare, 100, 200, 300, 500, 700, 850, WEIGHTS.most];

function nearestLevel(chance: number): number {
  const distance = (level: number) => Math.abs(Math.log((chance * WEIGHTS.most) / level));
  return LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

/** Weighs some words of one language. `answers` are those that curation chose for any list. */
export function weighWords(
  language: LanguageId,
  lexicon: Lexicon,
  words: readonly string[],
  answers: ReadonlySet<string>,
): WeightsFile {
  const exclusions = readExclusions(language);
  const weighed = words.map((word) => {
    const renown = lexicon.renown(word);
    if (answers.has(word)) {
      return { word, weight: Math.max(WEIGHTS.answer, nearestLevel(renown)), familiar: true };
    }
    const reason = exclusions.get(word);
    const isOffensive = lexicon.offensive.has(word);
    const taken = Math.min(
      DESPITE[reason ?? ""] ?? 1,
      isOffensive ? DESPITE_OFFENCE : 1,
      lexicon.isInflected(word) ? DESPITE_INFLECTION : 1,
    );
    const isFit = !isOffensive && (reason === undefined || STILL_FAMILIAR.includes(reason));
    return {
      word,
      weight: nearestLevel(renown * taken),
      familiar: isFit && renown >= FAMILIAR_RENOWN,
    };
  });
  const listed = weighed
    .filter(({ weight, familiar }) => weight > WEIGHTS.least || familiar)
    .sort((a, b) => b.weight - a.weight || Number(b.familiar) - Number(a.familiar));
  const groups = groupBy(listed, ({ weight, familiar }) => `${weight} ${familiar}`);
  return {
    groups: [...groups.values()].map((group) => {
      const { weight, familiar } = group[0] as (typeof group)[number];
      return { weight, familiar, words: group.map(({ word }) => word).join(" ") };
    }),
  };
}
