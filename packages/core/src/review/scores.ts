import type { Suggestion } from "../solver/api";
import { outcomeCount, type Split } from "./split";

/** Rounds a share to a score, keeping 100 for a guess that gave nothing away. */
function percent(share: number): number {
  return share >= 1 - 1e-9 ? 100 : Math.max(0, Math.min(99, Math.round(100 * share)));
}

/**
 * Skill by exact search: 100 × (1 − the turns that the guess costs on average) × the share of the
 * best guess's wins that it keeps. A guess that shows nothing costs one whole turn, and scores 0.
 */
export function exactSkill(guess: Suggestion, best: Suggestion, candidates: number): number {
  const turnsLost = Math.max(0, guess.value - best.value) / candidates;
  const wins = ({ losses = 0 }: Suggestion) => candidates - losses;
  return percent(Math.max(0, 1 - turnsLost) * Math.min(1, wins(guess) / wins(best)));
}

/** Skill where exact search would take too long: the share of the most bits that a guess gains. */
export function informationSkill(bits: number, mostBits: number): number {
  return percent(bits / mostBits);
}

/**
 * The share of candidates that would have left more words than `left`, plus half the share that
 * would have left as many. A win leaves 0. Null where the guess had only one possible outcome.
 */
export function luckOf(split: Split, left: number): number | null {
  if (outcomeCount(split) < 2) return null;
  let [all, below] = split.couldWin ? [1, left === 0 ? 0.5 : 0] : [0, 0];
  for (const size of split.sizes) {
    all += size;
    if (size > left) below += size;
    if (size === left) below += size / 2;
  }
  return Math.round((100 * below) / all);
}

/** The rounded mean of the scores that exist. */
export function meanScore(scores: readonly (number | null)[]): number | null {
  const known = scores.filter((score) => score !== null);
  if (known.length === 0) return null;
  return percent(known.reduce((sum, score) => sum + score, 0) / known.length / 100);
}
