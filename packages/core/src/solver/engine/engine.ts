import type { BoardsPosition } from "../boards/position";
import type { Position } from "../position";
import type { Clock, Limit } from "./clock";

/** The width at which a search tries every guess, and so is exact. */
export const EXACT = 2 ** 30;

/** One question about a position. */
export interface Task {
  /** The guess to make first. Default: the best one. */
  readonly guess?: number;
  /** Only a cost below this is of interest. */
  readonly bar: bigint;
  /** How many guesses to try in each position or, with several boards, how many games to sample. */
  readonly width: number;
}

export interface Outcome {
  /** Below the task's bar, a cost that can be reached. Otherwise none below the bar was found. */
  readonly cost: bigint;
  /** No guess was left out for the sake of the width. */
  readonly exact: boolean;
}

/** The loops that the strategies are built on. There is a SIMD engine and a plain one. */
export interface Engine {
  /** Any call may be made within its `run`, to be cut off. */
  readonly clock: Clock;
  /** The guesses that its searches have tried, and the scans of all guesses that they have made. */
  readonly nodes: number;
  /**
   * For each of `guesses` (default: every word), the sum of `weights[size]` over the groups that it
   * makes. Weights are whole numbers, and the first is 0. The result lasts until the next call.
   */
  weigh(
    candidates: readonly number[],
    weights: Float64Array,
    guesses?: readonly number[],
  ): Float64Array;
  /** As `weigh`, the sum of `informationIn` each group, in a position with weights. */
  inform(position: Position, guesses?: readonly number[]): Float64Array;
  /**
   * For every word, two numbers: the weight of the heaviest candidate of each group that it makes,
   * summed, and an estimate that is lower for better guesses. The position has weights.
   */
  survey(position: Position): Float64Array;
  /**
   * Of some guesses (default: every word) on several boards, enough to hold the best `top`. The
   * others split every board no more finely than that many of these.
   */
  rivals(position: BoardsPosition, top: number, guesses?: readonly number[]): readonly number[];
  /** Does tasks in order until time is up. What it learns is kept, so a second try gets further. */
  search(position: Position, tasks: readonly Task[], limit: Limit): Outcome[];
  /**
   * Pairs of an answer and a guess, each answer's guesses in order. If `proved`, this is the least
   * costly strategy. Otherwise it is the best that searches have found, completed greedily.
   */
  strategy(position: Position, proved: boolean): ArrayLike<number>;
}

/** An engine that may be on another thread. */
export interface Lane {
  /** The work that it has done. */
  readonly ticks: number;
  search(position: Position, tasks: readonly Task[], limit: Limit): Promise<Outcome[]>;
  /** Undefined if it was cut off. */
  strategy(
    position: Position,
    proved: boolean,
    cutoff: number,
  ): Promise<ArrayLike<number> | undefined>;
}
