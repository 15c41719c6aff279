import type { LanguageId } from "../language";

/**
 * How likely an editor is to choose each word of one language and length. A word that is left out
 * has the least weight, and is not familiar.
 */
export interface WeightsFile {
  readonly groups: readonly {
    readonly weight: number;
    /** An ordinary adult knows these words, and they are fit to recommend. */
    readonly familiar: boolean;
    /** Split by spaces. */
    readonly words: string;
  }[];
}

/** `answer` is the least that one of a list's own answers weighs. Words under `rare` are long shots. */
export const WEIGHTS = { least: 1, rare: 50, answer: 700, most: 1000 } as const;

/** Where the server has a `WeightsFile`. */
export const weightsPath = (language: LanguageId, length: number) =>
  `/weights/${language}-${length}.json`;

/** What is known of any word, in the lists or not. Both take normalised words. */
export interface Likelihood {
  /** Fit for `createSolver`'s `weights`. */
  readonly weightOf: (word: string) => number;
  readonly isFamiliar: (word: string) => boolean;
}

/** Reads the weights for a list. Its own `answers` are likely and familiar, whatever the file says. */
export function likelihoodOf({ groups }: WeightsFile, answers: readonly string[] = []): Likelihood {
  const known = new Map<string, { weight: number; familiar: boolean }>();
  for (const group of groups) for (const word of group.words.split(" ")) known.set(word, group);
  const weightOf = (word: string) => known.get(word)?.weight ?? WEIGHTS.least;
  for (const word of answers) {
    known.set(word, { weight: Math.max(WEIGHTS.answer, weightOf(word)), familiar: true });
  }
  return { weightOf, isFamiliar: (word) => known.get(word)?.familiar ?? false };
}
