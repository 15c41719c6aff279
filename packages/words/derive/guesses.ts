import { WORD_LENGTHS, type WordInfo } from "@itsumoji/core/game";
import { foreignLetter, intendedWords, type LanguageId, languages } from "@itsumoji/core/language";
import { readOverrides, readRejections, readWrittenGuesses } from "./curation";
import { groupBy } from "./group-by";
import type { Lexicon } from "./lexicon";

/** A word that a rule proposes as a guess. It is never a candidate for an answer. */
export interface Guess extends WordInfo {
  /** As in `Lexicon`, but kept low: a rule can make an odd word, which must not become advice. */
  readonly renown: number;
  readonly isInflected?: boolean;
}

const MAX_MEANINGS = 3;
const WRITTEN_RENOWN = 0.1;

export const isPlayable = (word: string) =>
  word.length >= WORD_LENGTHS.min && word.length <= WORD_LENGTHS.max;

/** In Japanese, a further spelling brings its meaning along. */
function merge(first: WordInfo, others: readonly WordInfo[]): WordInfo {
  const spellings = [...first.spellings];
  const meanings = [...first.meanings];
  for (const other of others) {
    const [spelling] = other.spellings;
    const [meaning] = other.meanings;
    if (!spelling || !meaning || meanings.length >= MAX_MEANINGS) continue;
    if (spellings.includes(spelling) || meanings.includes(meaning)) continue;
    spellings.push(spelling);
    meanings.push(meaning);
  }
  return { word: first.word, spellings, meanings };
}

/** The words that an answer's romaji would type in its place, as らあめん would for ラーメン. */
function shadows(language: LanguageId, answers: Iterable<string>, isWord: (w: string) => boolean) {
  const { romanize } = languages[language];
  if (!romanize) return [];
  return [...answers].flatMap((answer) =>
    intendedWords(
      languages[language],
      romanize(answer),
      (word) => word.length === answer.length && isWord(word),
    ).filter((word) => word !== answer),
  );
}

/**
 * Allows the proposed and the written guesses too. Where several share their letters, the first
 * is shown first. An answer, a candidate and a curated word stay as they are described.
 */
export function withGuesses(
  language: LanguageId,
  base: Lexicon,
  proposed: readonly Guess[],
  answers: ReadonlySet<string>,
): Lexicon {
  const written = readWrittenGuesses(language).map((it) => ({ ...it, renown: WRITTEN_RENOWN }));
  const idle = written.map(({ word }) => word).filter((word) => base.words.has(word));
  if (idle.length > 0) throw new Error(`These guesses are allowed already: ${idle.join(" ")}`);

  const settled = new Set([...answers, ...readOverrides(language).keys(), ...base.offensive]);
  const rejected = new Set(readRejections(language));
  const isOpen = ({ word, spellings }: Guess) =>
    isPlayable(word) &&
    !foreignLetter(languages[language], word) &&
    !settled.has(word) &&
    !rejected.has(spellings[0] ?? word) &&
    !base.isCandidate(word);
  const guesses = groupBy<Guess, string>([...written, ...proposed].filter(isOpen), (it) => it.word);
  const isWord = (word: string) => base.words.has(word) || guesses.has(word);
  for (const word of shadows(language, answers, isWord)) {
    if (guesses.delete(word)) console.error(`${word} is left out: an answer's romaji types it.`);
  }

  const words = new Map(base.words);
  for (const [word, all] of guesses) {
    words.set(word, merge(base.words.get(word) ?? (all[0] as Guess), all));
  }
  const added = (word: string) => (base.words.has(word) ? undefined : guesses.get(word)?.[0]);
  return {
    ...base,
    words,
    renown: (word) => added(word)?.renown ?? base.renown(word),
    isInflected: (word) => added(word)?.isInflected ?? base.isInflected(word),
  };
}
