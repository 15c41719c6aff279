import type { Likely, SolverOptions } from "./api";
import { foldWord, type Lexicon } from "./lexicon";

/** The most that a position's weights add up to. A whole game's cost then fits a double exactly. */
const MAX_TOTAL = 2 ** 42;

export const isWeight = (value: unknown): value is number =>
  typeof value === "number" && value >= 1e-100 && value <= 1e100;

/** The possible answers, where the options give no list of them. */
export function weighedWords({ weights, guesses }: SolverOptions): readonly string[] {
  return typeof weights === "object" && weights !== null ? Object.keys(weights) : guesses;
}

/** Each answer's weight, by its id. Spellings that fold to one word add up. */
export function readWeights(
  { words, ids, answers }: Lexicon,
  given: NonNullable<SolverOptions["weights"]>,
): Float64Array {
  const weights = new Float64Array(words.length);
  const add = (word: string, id: number | undefined, weight: unknown) => {
    if (!isWeight(weight)) {
      throw new RangeError(
        `The weight of "${word}" must be a positive number from 1e-100 to 1e100, not ${weight}.`,
      );
    }
    if (id !== undefined) (weights[id] as number) += weight;
  };
  if (typeof given === "function") {
    for (const id of answers) add(words[id] as string, id, given(words[id] as string));
    return weights;
  }
  for (const [word, weight] of Object.entries(given)) add(word, ids.get(foldWord(word)), weight);
  const unweighed = answers.find((id) => weights[id] === 0);
  if (unweighed !== undefined) throw new RangeError(`"${words[unweighed]}" has no weight.`);
  return weights;
}

/** Some candidates' weights as whole numbers, so that sums are exact and ties are true ties. */
export interface Units {
  /** By word id. Left out where all the candidates weigh the same, and so are 1 each. */
  readonly weights: Float64Array | undefined;
  /** A sum of these units, in the caller's own. */
  restore(units: number): number;
}

export const UNWEIGHTED: Units = { weights: undefined, restore: (units) => units };

/**
 * Takes the fewest decimal places that hold every weight. Where that is too many, weights are
 * rounded to about 12 digits of their sum, and to at least one unit.
 */
export function toUnits(given: Float64Array, candidates: readonly number[]): Units {
  const first = given[candidates[0] as number] as number;
  if (candidates.every((id) => given[id] === first)) {
    return { weights: undefined, restore: (units) => Number((units * first).toPrecision(15)) };
  }
  const total = candidates.reduce((sum, id) => sum + (given[id] as number), 0);
  const most = Math.floor(Math.log10((MAX_TOTAL - candidates.length) / total));
  const isWholeAt = (scale: number) =>
    candidates.every((id) => {
      const units = (given[id] as number) * scale;
      return Math.abs(units - Math.round(units)) <= units * 2 * Number.EPSILON;
    });
  let places = Math.min(0, most);
  while (places < most && !isWholeAt(10 ** places)) places++;
  const scale = 10 ** places;
  const weights = new Float64Array(given.length);
  for (const id of candidates) weights[id] = Math.max(1, Math.round((given[id] as number) * scale));
  return { weights, restore: (units) => units / scale };
}

/** Candidates with their chances, the most likely first. Ties keep list order. */
export function rankByChance(
  { words }: Lexicon,
  candidates: readonly number[],
  given: Float64Array | undefined,
): Likely[] {
  const weightOf = (id: number) => given?.[id] ?? 1;
  const total = candidates.reduce((sum, id) => sum + weightOf(id), 0);
  return candidates
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .map((id) => ({ word: words[id] as string, chance: weightOf(id) / total }));
}
