import type { Candidates, Likely, Strategy, Suggestion } from "../solver/api";
import { type Prospect, ROUNDING } from "./scores";

/** The candidates with their chances, likeliest first, with weights or without. */
export function chancesOf({ likely, candidates }: Candidates): readonly Likely[] {
  return likely ?? candidates.map((word) => ({ word, chance: 1 / candidates.length }));
}

/** An `optimal` value as figures for one game. */
export function prospectOf({ value, losses = 0 }: Suggestion, found: Candidates): Prospect {
  const weight = found.weight ?? found.candidates.length;
  return { guesses: value / weight, risk: losses / weight };
}

/** Whether one guess does better than another under a strategy, and the solver's `lossCost`. */
export function beats(
  one: Suggestion,
  other: Suggestion,
  strategy: Strategy,
  lossCost = Infinity,
): boolean {
  const lead = strategy === "entropy" ? one.value - other.value : other.value - one.value;
  const saved = (other.losses ?? 0) - (one.losses ?? 0);
  return lead + (saved && saved * lossCost) > ROUNDING * other.value;
}
