import type { Split } from "./split";

export const ROUNDING = 1e-9;

/** What a guess leads to with the best play after it, over the candidates by their chances. */
export interface Prospect {
  /** Guesses to the end of the game, this one included, on average. */
  readonly guesses: number;
  /** The chance of passing the guess limit. */
  readonly risk: number;
}

/** Rounds a share to a score, keeping 100 for the whole and 0 for nothing. */
export function percent(share: number): number {
  if (share >= 1 - ROUNDING) return 100;
  return share <= ROUNDING ? 0 : Math.max(1, Math.min(99, Math.round(100 * share + ROUNDING)));
}

/**
 * Skill by exact search: 100 × (1 − the turns that the guess costs on average) × the share of the
 * best guess's wins that it keeps. A guess that shows nothing costs one whole turn, and scores 0.
 */
export function exactSkill(guess: Prospect, best: Prospect): number {
  const turnsLost = Math.max(0, guess.guesses - best.guesses);
  return percent(Math.max(0, 1 - turnsLost) * Math.min(1, (1 - guess.risk) / (1 - best.risk)));
}

/**
 * Skill for a guess that fits every clue but is no listed answer, which a player cannot know. It
 * counts as one more candidate with this `chance`, which the best guess would find a turn later.
 */
export function unlistedSkill(guess: Prospect, best: Prospect, chance: number): number {
  const mixed = ({ guesses, risk }: Prospect, turns: number) => ({
    guesses: chance * turns + (1 - chance) * guesses,
    risk: (1 - chance) * risk,
  });
  return exactSkill(mixed(guess, 1), mixed(best, 2));
}

/**
 * The chance that the guess would have left more words than `left`, plus half the chance that it
 * would have left as many. A win leaves 0. Null where the guess had only one possible outcome.
 */
export function luckOf({ outcomes }: Pick<Split, "outcomes">, left: number): number | null {
  if (outcomes.length < 2) return null;
  const worse = outcomes.reduce(
    (sum, it) => sum + (it.left > left ? it.chance : it.left === left ? it.chance / 2 : 0),
    0,
  );
  return Math.round(100 * worse + ROUNDING);
}

/** The rounded mean of the scores that exist. */
export function meanScore(scores: readonly (number | null)[]): number | null {
  const known = scores.filter((score) => score !== null);
  if (known.length === 0) return null;
  return percent(known.reduce((sum, score) => sum + score, 0) / known.length / 100);
}
