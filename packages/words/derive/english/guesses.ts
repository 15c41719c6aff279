import { readRejections, readWrittenGuesses } from "../curation";
import { isIndecent } from "../decency";
import type { Guess } from "../guesses";
import type { EdictLine } from "../japanese/edict";
import { isSensitive, isVulgar } from "../japanese/meaning";
import type { Lexicon } from "../lexicon";
import { withoutBrackets } from "../shorten";
import type { Zipf } from "../sources";
import { possibleInflections, stems } from "./inflection";
import { englishMeanings, type MeaningSources } from "./meanings";
import { isPlain, readScowl } from "./scowl";

/** How often a word must be written: less than this is mostly slips of the finger. */
const LEAST_ZIPF = 1.5;
/** SCOWL's sizes for an everyday root, a name, another country's spelling, and its largest list. */
const SIZE = { root: 35, name: 80, variant: 80, all: 95 };
/** Players know obscure words of this length from other games, and from solvers. */
const GAME_LENGTH = 5;
const RENOWN = [
  [3, 0.1],
  [2.3, 0.02],
  [LEAST_ZIPF, 0.003],
  [0, 0.001],
] as const;

const PREFIX = /^(un|re|pre|mis|non|out|over|under|up)(?=...)/;
const SUFFIX = /(?<=...)(y|ish|able|less|ness|ful|like|ly|ify)$/;

/** What a word could be built on, as FUDGY is on FUDGE and UNSEE on SEE. */
const roots = (word: string) => [
  ...(PREFIX.test(word) ? [word.replace(PREFIX, "")] : []),
  ...(SUFFIX.test(word) ? stems(word.replace(SUFFIX, "")) : []),
];

/** Each run of three letters, counting a word's ends as letters. */
const trigrams = (word: string) => [...word].map((_, i) => ` ${word} `.slice(i, i + 3));

/** The one-word glosses of loanwords, such as CREMA, and of Japanese things, such as WASHI. */
function loanGlosses(edict: readonly EdictLine[]): string[] {
  return edict
    .filter(({ spelling, common }) => common || /^[ァ-ヴー・]+$/.test(spelling))
    .flatMap(({ senses }) => senses.filter((sense) => !isVulgar(sense) && !isSensitive(sense)))
    .flatMap(({ glosses }) => glosses.map(withoutBrackets));
}

/**
 * Words that are in use, by wordfreq, and that a second source spells so. Neither is enough alone:
 * wordfreq counts names and misspellings, and SCOWL's largest list is mostly obscure. At five
 * letters the obscure ones are allowed too.
 */
export function englishGuesses(
  lexicon: Lexicon,
  sources: MeaningSources,
  edict: readonly EdictLine[],
  zipf: Zipf,
): Guess[] {
  const scowl = readScowl(/-words/, SIZE.all);
  const notWords = readScowl(
    /-(upper|proper-names|abbreviations|contractions)/,
    SIZE.name,
    Boolean,
  );
  const barred = new Set([
    ...[...notWords.keys()].map((word) => word.toLowerCase().replaceAll("'", "")),
    ...readRejections("en"),
  ]);
  const lemmas = (word: string) => possibleInflections(word).map(({ lemma }) => lemma);
  const isFit = (word: string) =>
    isPlain(word) &&
    !lexicon.words.has(word) &&
    !barred.has(word) &&
    !isIndecent(word) &&
    ![word, ...lemmas(word), ...roots(word)].some((it) => lexicon.offensive.has(it));
  const isEveryday = (word: string) => (scowl.get(word) ?? SIZE.all) <= SIZE.root;

  const written = readWrittenGuesses("en");
  const found = [
    ...[...scowl.keys()].filter((word) => roots(word).some(isEveryday)),
    ...readScowl(/-words/, SIZE.variant).keys(),
    ...loanGlosses(edict),
  ].filter((word) => zipf(word) >= LEAST_ZIPF && isFit(word));
  const isGameLength = (word: string) => word.length === GAME_LENGTH;
  // The largest list also has programs' names, such as GCONV, which are not spelt as words are.
  const usual = new Set([...lexicon.words.keys()].filter(isGameLength).flatMap(trigrams));
  // An obscure word is seldom written. Where one seems not to be, the uses are a name's or a slip's.
  const obscure = [...scowl.keys()]
    .filter((word) => isGameLength(word) && zipf(word) < LEAST_ZIPF && isFit(word))
    .filter((word) => trigrams(word).every((it) => usual.has(it)));
  const forms = written
    .flatMap(({ word, meanings }) => {
      const isVerb = meanings.some((meaning) => meaning.startsWith("to "));
      const bases = [word, word.replace(/e$/, ""), word + word.slice(-1)];
      const endings = isVerb ? bases.flatMap((base) => [`${base}ed`, `${base}ing`]) : [];
      return [`${word}s`, ...endings].filter((form) => lemmas(form).includes(word));
    })
    .filter((form) => (zipf(form) > 0 || form.length === GAME_LENGTH) && isFit(form));

  const overrides = new Map([...sources.overrides, ...written.map((it) => [it.word, it] as const)]);
  return [...found, ...obscure, ...forms].map((word) => ({
    word,
    spellings: [],
    meanings: englishMeanings(word, { ...sources, overrides }),
    renown: RENOWN.find(([least]) => zipf(word) >= least)?.[1] ?? 0,
    isInflected: forms.includes(word),
  }));
}
