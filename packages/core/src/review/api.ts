import type { Row } from "../game/marks";
import type { ClueLike, Solver, SolverOptions } from "../solver/api";
import type { BoardsOptions, BoardsSolver } from "../solver/boards/api";
import type { Reason } from "./reason";

/** The lists and rules of a game, as the solver takes them. */
export interface CoachOptions extends SolverOptions {
  /** Which words are fit to recommend. It is given words as the solver gives them. Default: all. */
  readonly isFamiliar?: (word: string) => boolean;
}

/** What to guess in a position. */
export interface Recommendation {
  /** The best of the familiar words and the likeliest candidates. */
  readonly choice: string;
  /** The best of all allowed words. It is `choice`, unless another does better. */
  readonly best: string;
  /** An exact search found both. Otherwise they are the words that gain the most information. */
  readonly proved: boolean;
}

/** A guess, judged by what was known before it. */
export interface ReviewedTurn extends Recommendation {
  readonly row: Row;
  /** The candidates, likeliest first. */
  readonly before: readonly string[];
  /** Empty after a win. */
  readonly after: readonly string[];
  /** No listed answer fits any more, so `after` comes from all the allowed words. */
  readonly fallback: boolean;
  /** From 0 to 100, against `best`. */
  readonly skill: number;
  /** From 0 to 100. Null where the guess had one possible outcome, or one that was not foreseen. */
  readonly luck: number | null;
  readonly reason: Reason;
}

/** A game's turns, and the means of their scores. */
export interface Review {
  readonly turns: readonly ReviewedTurn[];
  readonly skill: number;
  readonly luck: number | null;
}

/** A guess of the coach's own game, with the number of candidates that it left. */
export interface LineTurn {
  readonly row: Row;
  readonly left: number;
}

/**
 * Recommends and judges guesses, with no hindsight. A game may hold words that the lists lack:
 * they are then allowed, and such an answer is one more candidate, as unlikely as any.
 */
export interface Coach {
  readonly solver: Solver;
  /** @throws RangeError if no word fits the clues. */
  recommend(clues: readonly ClueLike[]): Promise<Recommendation>;
  /**
   * Reviews a game. The answer is the last guess unless it is given.
   *
   * @throws RangeError that names a guess that the rules forbid.
   */
  review(guesses: readonly string[], answer?: string): Promise<Review>;
  /** The game that the coach's choices make against an answer, up to the guess limit. */
  play(answer: string): Promise<LineTurn[]>;
}

/** The lists and rules of a game of several boards. */
export interface BoardsCoachOptions extends BoardsOptions, Pick<CoachOptions, "isFamiliar"> {}

/** A guess on several boards, judged by what was known before it. */
export interface BoardsTurn extends Recommendation, Pick<ReviewedTurn, "skill" | "luck"> {
  readonly word: string;
  /** The number of candidates on each board, or 0 on one that is solved. */
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** The turns of a game of several boards, and the means of their scores. */
export interface BoardsReview extends Omit<Review, "turns"> {
  readonly turns: readonly BoardsTurn[];
}

/** As `Coach`, for several boards. What is not `proved` is the best by an estimate. */
export interface BoardsCoach {
  readonly solver: BoardsSolver;
  /**
   * Takes each board's rows, up to the one that solves it.
   *
   * @throws RangeError if every board is solved, or no word fits one of them.
   */
  recommend(boards: readonly (readonly Row[])[]): Promise<Recommendation>;
  /** Reviews a game, won or not. Each answer must be an allowed word. */
  review(guesses: readonly string[], answers: readonly string[]): Promise<BoardsReview>;
}
