import type { PartOfSpeech } from "./wordnet";

export interface Inflection {
  readonly lemma: string;
  /** The parts of speech that inflect this way. */
  readonly parts: readonly PartOfSpeech[];
}

/** The stems that a suffix with a vowel may hide: bak-ed, stopp-ed, dri-ed, ty-ing, panick-ed. */
export function stems(stem: string): string[] {
  // Without its e, a stem like "hop" would have doubled its last letter.
  const mustHaveE = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
  const respelt = [
    stem.replace(/(.)\1$/, "$1"),
    stem.replace(/i$/, "y"),
    stem.replace(/^(.)y$/, "$1ie"),
    stem.replace(/ick$/, "ic"),
  ].filter((other) => other !== stem);
  return mustHaveE ? [`${stem}e`] : [stem, `${stem}e`, ...respelt];
}

const RULES: readonly [RegExp, (stem: string) => string[], PartOfSpeech[]][] = [
  [/(?<!s)s$/, (stem) => [stem], ["noun", "verb"]],
  [/(?<=[sxzo]|[cs]h)es$/, (stem) => [stem, stem.replace(/([sz])\1$/, "$1")], ["noun", "verb"]],
  [/ies$/, (stem) => [`${stem}y`], ["noun", "verb"]],
  [/ves$/, (stem) => [`${stem}f`, `${stem}fe`], ["noun"]],
  [/(?<=...)men$/, (stem) => [`${stem}man`], ["noun"]],
  [/(?<=[aeiouy].*)(ed|ing)$/, stems, ["verb"]],
  [/(er|est)$/, stems, ["adj"]],
];

/** What a word could be a regular form of. The caller knows which of the lemmas exist. */
export function possibleInflections(word: string): Inflection[] {
  return RULES.flatMap(([suffix, lemmas, parts]) =>
    suffix.test(word)
      ? lemmas(word.replace(suffix, ""))
          .filter((lemma) => lemma.length > 1)
          .map((lemma) => ({ lemma, parts }))
      : [],
  );
}
