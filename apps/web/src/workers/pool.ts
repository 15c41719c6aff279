import { likelihoodOf, WEIGHTS, type WeightsFile } from "@itsumoji/core/likelihood";
import type { CoachOptions } from "@itsumoji/core/review";

/**
 * Which words may be the answer.
 * - `answers`: the list's own, all as likely.
 * - `edited`: any word, as likely as an editor is to choose it.
 * - `picked`: any word, picked by a person such as a challenge's maker.
 */
export type Pool = "answers" | "edited" | "picked";

/** A person now and then picks an odd word. Adding this to every weight keeps their order. */
const ODD_PICK = 20;

export interface PoolWords {
  readonly pool: Pool;
  readonly guesses: readonly string[];
  readonly answers: readonly string[];
  /** Allowed, but no puzzle's answer here, and not to be recommended. */
  readonly blocked: readonly string[];
  /** Absent for a player's own files, in which every word counts as familiar. */
  readonly weights: WeightsFile | undefined;
  /** Whose rules fold the case of a player's own files. */
  readonly locale?: string | undefined;
}

export function listsOf(words: PoolWords): CoachOptions {
  const { pool, guesses, answers, blocked, weights, locale } = words;
  if (!weights) return { guesses, answers, locale };
  const barred = new Set(blocked);
  const likelihood = likelihoodOf(weights, answers);
  const isFamiliar = (word: string) => likelihood.isFamiliar(word) && !barred.has(word);
  const odd = pool === "picked" ? ODD_PICK : 0;
  const weightOf = (word: string) =>
    barred.has(word) ? WEIGHTS.least : likelihood.weightOf(word) + odd;
  if (pool !== "answers") return { guesses, isFamiliar, weights: weightOf };
  const left = answers.filter((word) => !barred.has(word));
  return {
    guesses,
    isFamiliar,
    answers: left.length > 0 ? left : answers,
    fallbackWeights: weightOf,
  };
}
