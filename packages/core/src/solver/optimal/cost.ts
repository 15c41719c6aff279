import { type Position, weightOf } from "../position";

/**
 * A cost is two whole numbers in one, so that a comparison takes them in order. Where losses come
 * first, they are the games lost and the total of guesses. With a price, they are what both cost
 * together, and the games lost. A loss is charged once, on the last guess within the limit, to each
 * candidate that the guess misses. With weights, each candidate counts its weight.
 */
const MAJOR = 2n ** 53n;
/** More than any strategy costs. */
export const NO_COST = 2n ** 52n * MAJOR;

export const joinCost = (major: number, minor: number) => BigInt(major) * MAJOR + BigInt(minor);
export const splitCost = (cost: bigint) => [Number(cost / MAJOR), Number(cost % MAJOR)] as const;

export function costOf({ price }: Position, lost: number, total: number): bigint {
  return price ? joinCost(total * price.guess + lost * price.loss, lost) : joinCost(lost, total);
}

export function partsOf({ price }: Position, cost: bigint): { lost: number; total: number } {
  const [major, minor] = splitCost(cost);
  if (!price) return { lost: major, total: minor };
  return { lost: minor, total: (major - minor * price.loss) / price.guess };
}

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
  return costOf(position, position.left === 1 ? all - hit : 0, all);
}

/** A guess, and the least that it can cost. */
export interface Move {
  readonly guess: number;
  readonly hit: number;
  readonly floor: bigint;
  /** The guesses in that floor. */
  readonly total: number;
}

/**
 * At best, each group has its heaviest word found by the next guess and the rest by the one after.
 * `heads` is the weight of those words, or with no weights the number of groups. A win is one of
 * the groups.
 */
export function movesIn(position: Position): (guess: number, heads: number, hit: number) => Move {
  const { left } = position;
  const all = weightOf(position);
  return (guess, heads, hit) => {
    const total = 3 * all - heads - hit;
    const lost = left === 2 ? all - heads : left === 1 ? all - hit : 0;
    return { guess, hit, total, floor: costOf(position, lost, total) };
  };
}

/** The least that a position can cost: its heaviest candidate tells all the others apart. */
export function positionFloor(position: Position): bigint {
  return movesIn(position)(-1, weightOf(position), heaviestOf(position)).floor;
}

/** Of guesses that cost the same, the first in this order is chosen by every engine and thread. */
export const compareMoves = (a: Move, b: Move) =>
  a.total - b.total || Number(b.hit > 0) - Number(a.hit > 0) || a.guess - b.guess;
