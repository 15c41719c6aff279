import type { WordInfo } from "@itsumoji/core/game";
import { MEANING_LIMIT, shorten } from "../shorten";
import { type Inflection, possibleInflections } from "./inflection";
import type { Sense } from "./wordnet";

export interface MeaningSources {
  readonly wordNet: ReadonlyMap<string, readonly Sense[]>;
  readonly overrides: ReadonlyMap<string, WordInfo>;
  readonly irregularForms: ReadonlyMap<string, string>;
}

/** A second part of speech is shown when the tagged texts used it at least this often. */
const SECOND_SENSE_USES = 3;

/** An override names no part of speech, but its verbs start with "to". */
const isVerb = (meaning: string) => /^to (?!do with)/.test(meaning);

function decentSenses(word: string, { wordNet }: MeaningSources): Sense[] {
  return wordNet.get(word)?.filter(({ vulgar }) => !vulgar) ?? [];
}

function inflections(word: string, { irregularForms }: MeaningSources): Inflection[] {
  const lemma = irregularForms.get(word);
  if (!lemma) return possibleInflections(word);
  return [
    { lemma, parts: ["verb"] },
    { lemma, parts: ["noun", "adj"] },
  ];
}

/** The likeliest lemma of an inflected word, with the meaning that fits the form. */
function lemmaSense(word: string, sources: MeaningSources) {
  const options = inflections(word, sources).flatMap(({ lemma, parts }) => {
    const all = decentSenses(lemma, sources);
    const sense = all.find(({ partOfSpeech }) => parts.includes(partOfSpeech));
    const written = sources.overrides.get(lemma)?.meanings ?? [];
    const wantsVerb = (sense?.partOfSpeech ?? parts[0]) === "verb";
    const fitting = written.find((meaning) => isVerb(meaning) === wantsVerb);
    const meaning = sense || all.length === 0 ? (fitting ?? sense?.meaning) : undefined;
    return meaning ? [{ lemma, meaning, uses: sense?.uses ?? 0 }] : [];
  });
  return options.sort((a, b) => b.uses - a.uses)[0];
}

export function englishMeanings(word: string, sources: MeaningSources): readonly string[] {
  const override = sources.overrides.get(word);
  if (override) return override.meanings;

  const [first, ...others] = decentSenses(word, sources);
  const second = others.find(
    (sense) => sense.partOfSpeech !== first?.partOfSpeech && sense.uses >= SECOND_SENSE_USES,
  );
  const own = [first, second].flatMap((sense) => sense?.meaning ?? []);

  const base = lemmaSense(word, sources);
  // A word such as "liver" or "seed" only looks inflected.
  const lookalike = first && /(er|est|eed)$/.test(word) && !sources.irregularForms.has(word);
  if (!base || lookalike) return own;
  const label = `form of ${base.lemma}: `;
  const inflected = label + shorten(base.meaning, MEANING_LIMIT - label.length);
  if (!first?.uses) return [inflected];
  return first.uses > base.uses ? [first.meaning, inflected] : [inflected, first.meaning];
}
