import { partsOf } from "../optimal/cost";
import { type Position, weightOf } from "../position";

/** The most boards that a game can have. */
export const MAX_BOARDS = 8;

/**
 * A game of several boards in progress. Every answer takes one guess, so strategies differ only in
 * their misses: the guesses that solve no board. A cost holds the chance of a loss and the mean
 * number of misses, in place of one board's losses and total.
 */
export interface BoardsPosition extends Position {
  readonly boards: NonNullable<Position["boards"]>;
  /** The words that sampled games may guess besides the candidates. They need at least one. */
  readonly probes?: readonly number[];
}

export const hasBoards = (position: Position): position is BoardsPosition =>
  position.boards !== undefined;

/** Each board as a game of its own. Boards with the same candidates are given once, and counted. */
export function distinctBoards({ boards, left, weights }: BoardsPosition) {
  const distinct = new Map<string, Position & { key: string; copies: number }>();
  for (const candidates of boards) {
    const key = candidates.join();
    const copies = (distinct.get(key)?.copies ?? 0) + 1;
    distinct.set(key, { candidates, left, weights, demands: undefined, key, copies });
  }
  return [...distinct.values()];
}

export function certainWords({ boards }: BoardsPosition): number[] {
  const certain = boards.filter((board) => board.length === 1).flat();
  return [...new Set(certain)].sort((a, b) => a - b);
}

/** For each candidate, the chance that it is the answer on no board. */
export function missChances(position: BoardsPosition): Map<number, number> {
  const chances = new Map(position.candidates.map((id) => [id, 1]));
  for (const board of position.boards) {
    const total = weightOf(position, board);
    for (const id of board) {
      chances.set(id, (chances.get(id) as number) * (1 - (position.weights?.[id] ?? 1) / total));
    }
  }
  return chances;
}

/** The mean number of different answers, which is that of the guesses that hit. */
export function meanHits(position: BoardsPosition): number {
  return [...missChances(position).values()].reduce((sum, miss) => sum + 1 - miss, 0);
}

/** How many units of a cost make one miss, or a certain loss. A priced cost must fit a double. */
export function unitsOf({ price }: Position): number {
  const most = price ? 2 ** 51 / (price.loss + 1024 * price.guess) : Infinity;
  return 2 ** Math.min(34, Math.floor(Math.log2(most)));
}

/** A guess and what it leads to. */
export interface Valued {
  readonly guess: number;
  readonly misses: number;
  readonly risk: number;
}

export function readCost(position: Position, guess: number, cost: bigint): Valued {
  const { lost, total } = partsOf(position, cost);
  return { guess, misses: total / unitsOf(position), risk: lost / unitsOf(position) };
}
