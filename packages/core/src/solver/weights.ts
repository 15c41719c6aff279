import { foldWord } from "../tiles";
import type { Likely, SolverOptions } from "./api";
import type { Lexicon } from "./lexicon";
import type { Price } from "./position";

/** The most that a position's weights add up to. A whole game's cost then fits a double exactly. */
const MAX_TOTAL = 2 ** 42;
/** In guesses: one is spent to avoid a risk of more than 1%. */
const USUAL_LOSS_COST = 100;
const MAX_LOSS_COST = 1_000_000;

export const isWeight = (value: unknown): value is number =>
  typeof value === "number" && value >= 1e-100 && value <= 1e100;

/** The possible answers, where the options give no list of them. */
export function weighedWords({
  weights,
  guesses,
}: Omit<SolverOptions, "boards">): readonly string[] {
  return typeof weights === "object" && weights !== null ? Object.keys(weights) : guesses;
}

/** Each answer's weight, by its id. Spellings that fold to one word add up. */
export function readWeights(
  { words, written, locale, ids }: Lexicon,
  answers: readonly number[],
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
    for (const id of answers) add(written(id), id, given(written(id)));
    return weights;
  }
  for (const [word, weight] of Object.entries(given))
    add(word, ids.get(foldWord(word, locale)), weight);
  const unweighed = answers.find((id) => weights[id] === 0);
  if (unweighed !== undefined) throw new RangeError(`"${written(unweighed)}" has no weight.`);
  return weights;
}

const areEqual = (weights: Float64Array, ids: readonly number[]) =>
  ids.every((id) => weights[id] === weights[ids[0] as number]);

/** Where every answer is as likely, no loss is too rare to matter, so losses are avoided first. */
export function usualLossCost(
  answers: readonly number[],
  weights: Float64Array | undefined,
): number {
  return weights && !areEqual(weights, answers) ? USUAL_LOSS_COST : Infinity;
}

/** `lossCost` as a ratio of whole numbers. Undefined for Infinity. */
export function priceOf(lossCost: number): Price | undefined {
  if (lossCost === Infinity) return undefined;
  if (typeof lossCost !== "number" || !(lossCost >= 0 && lossCost <= MAX_LOSS_COST)) {
    throw new RangeError(`lossCost must be 0 to ${MAX_LOSS_COST}, or Infinity, not ${lossCost}.`);
  }
  const thousandths = Math.round(lossCost * 1000);
  const guess = [1, 10, 100].find((unit) => thousandths % (1000 / unit) === 0) ?? 1000;
  return { guess, loss: (thousandths * guess) / 1000 };
}

/** Some candidates' weights as whole numbers, so that sums are exact and ties are true ties. */
export interface Units {
  /** By word id. Left out where all the candidates weigh the same and losses come first. */
  readonly weights: Float64Array | undefined;
  readonly price?: Price;
  /** A sum of these units, in the caller's own. */
  restore(units: number): number;
}

export const UNWEIGHTED: Units = { weights: undefined, restore: (units) => units };

/**
 * Takes the fewest decimal places that hold every weight. Where that is too many, weights are
 * rounded to about 12 digits of their sum, and to at least one unit.
 */
export function toUnits(given: Float64Array, candidates: readonly number[], price?: Price): Units {
  const first = given[candidates[0] as number] as number;
  if (areEqual(given, candidates)) {
    const weights = price && new Float64Array(given.length).fill(1);
    return { weights, price, restore: (units) => Number((units * first).toPrecision(15)) };
  }
  const total = candidates.reduce((sum, id) => sum + (given[id] as number), 0);
  // A priced cost must fit a double too.
  const room = MAX_TOTAL / (price ? Math.max(4 * price.guess, price.loss / 256) : 1);
  const most = Math.floor(Math.log10((room - candidates.length) / total));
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
  return { weights, price, restore: (units) => units / scale };
}

/** Candidates with their chances, the most likely first. Ties keep list order. */
export function rankByChance(
  { written }: Lexicon,
  candidates: readonly number[],
  given: Float64Array | undefined,
): Likely[] {
  const weightOf = (id: number) => given?.[id] ?? 1;
  const total = candidates.reduce((sum, id) => sum + weightOf(id), 0);
  return candidates
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .map((id) => ({ word: written(id), chance: weightOf(id) / total }));
}
