import { type Position, weightOf } from "../position";

/**
 * A cost is `lost × LOSS + total guesses`, so one comparison puts fewest losses first. A loss is
 * charged once, on the last guess within the limit, to each candidate that the guess misses. With
 * weights, each candidate counts its weight in both parts, and the whole outgrows a double.
 */
export const LOSS = 2n ** 53n;
/** More than any strategy costs. */
export const NO_COST = 2n ** 50n * LOSS;

export const costOf = (lost: number, total: number) => BigInt(lost) * LOSS + BigInt(total);
export const lostOf = (cost: bigint) => Number(cost / LOSS);
export const totalOf = (cost: bigint) => Number(cost % LOSS);

/** The weight of the candidate that a guess finds at once, or 0. */
export function hitOf(position: Position, guess: number): number {
  return position.candidates.includes(guess) ? weightOf(position, [guess]) : 0;
}

/** The greatest weight among some of a position's candidates, or among them all. */
export function heaviestOf({ candidates, weights }: Position, words = candidates): number {
  return weights ? words.reduce((most, id) => Math.max(most, weights[id] as number), 0) : 1;
}

/** What a guess costs by itself, before the positions it leads to. */
export function ownCost(position: Position, hit: number): bigint {
  const all = weightOf(position);
  return costOf(position.left === 1 ? all - hit : 0, all);
}

/**
 * The least that guesses in a position can cost. At best, each group has its heaviest word found by
 * the next guess and the rest by the one after. `heads` is the weight of those words, or with no
 * weights the number of groups. A win is one of the groups.
 */
export function guessFloors(position: Position): (heads: number, hit: number) => bigint {
  const { left } = position;
  const all = weightOf(position);
  return (heads, hit) =>
    costOf(left === 2 ? all - heads : left === 1 ? all - hit : 0, 3 * all - heads - hit);
}

/** The least that a position can cost: its heaviest candidate tells all the others apart. */
export function positionFloor(position: Position): bigint {
  return guessFloors(position)(weightOf(position), heaviestOf(position));
}

/** Of guesses that cost the same, the first in this order is chosen by every engine and thread. */
export interface Move {
  readonly guess: number;
  readonly floor: bigint;
  readonly hit: number;
}
export const compareMoves = (a: Move, b: Move) =>
  totalOf(a.floor) - totalOf(b.floor) || Number(b.hit > 0) - Number(a.hit > 0) || a.guess - b.guess;
