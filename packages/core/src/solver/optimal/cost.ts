import type { Position } from "../position";

/**
 * A cost is `losses × LOSS + total guesses`, so one comparison puts fewest losses first. A loss is
 * charged once, on the last guess within the limit, to each candidate that the guess misses.
 */
export const LOSS = 2 ** 26;

/** What a guess costs by itself, before the positions it leads to. `hit` is 1 for a candidate. */
export function ownCost({ candidates: { length }, left }: Position, hit: number): number {
  return length + (left === 1 ? (length - hit) * LOSS : 0);
}

/**
 * The least that a guess can cost, from how many groups it makes (a win is one of them). At best,
 * each group has one word found by the next guess and the rest by the one after.
 */
export function guessFloor(position: Position, groups: number, hit: number): number {
  const count = position.candidates.length;
  const unsaved = position.left === 2 ? count - groups : 0;
  return ownCost(position, hit) + 2 * count - groups - hit + unsaved * LOSS;
}

/** The least that a position can cost: a candidate that tells all the others apart. */
export function positionFloor(position: Position): number {
  return guessFloor(position, position.candidates.length, 1);
}

/** Of guesses that cost the same, the first in this order is chosen by every engine and thread. */
export interface Move {
  readonly guess: number;
  readonly floor: number;
  readonly hit: number;
}
export const compareMoves = (a: Move, b: Move) =>
  a.floor - b.floor || b.hit - a.hit || a.guess - b.guess;
