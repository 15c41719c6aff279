// Every answer takes one guess, so strategies differ only in their misses: the guesses that solve
// no board. A cost is the mean number of misses, and the chance of a loss.

import { EXACT, LOSS, NO_COST, NO_REACH, newNode } from "../node";
import { whole } from "../request";
import { solve } from "../search";
import { intAt, release, setDouble, setInt, stackTop, take } from "../stack";
import { guessPrice, lossPrice, majorOf, minorOf, noCost } from "../weighted/cost";
import { solve as solveWeighted } from "../weighted/search";
import { newSpot } from "../weighted/spot";
import { Board, Boards, boardAt, isRepeat, missChance, rowWords, weightAt } from "./board";

/** What a loss costs where losses come first. */
const HIGHEST_PRICE: f64 = 1e7;

export function priceOfLoss(): f64 {
  return guessPrice ? lossPrice / guessPrice : HIGHEST_PRICE;
}

export function missesOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 0);
}

export function riskOf(cost: v128): f64 {
  return f64x2.extract_lane(cost, 1);
}

/** A cost as one number. Bars and bounds are of this kind. */
export function scoreOf(cost: v128): f64 {
  return missesOf(cost) + priceOfLoss() * riskOf(cost);
}

/** Stands for a cost that is not under its bar. */
export function tooDear(): v128 {
  return f64x2(Infinity, 0);
}

/** The chance of a loss that follows from one miss with this chance. */
export function riskFloor(boards: Boards, miss: f64): f64 {
  let spare = boards.left - boards.count;
  if (spare > 0) return 0;
  for (let i = 1; i < boards.count; i++) spare += i32(isRepeat(boards, i));
  return spare < 0 ? 1 : spare === 0 ? miss : 0;
}

/** The least that a position can cost: only its next guess may miss. */
export function floorOf(boards: Boards): f64 {
  let miss = f64(boards.count > 0);
  for (let i = 0; i < boards.count; i++) if (boardAt(boards, i).size === 1) miss = 0;
  for (let i = 0; i < boards.count && miss > 0; i++) {
    const board = boardAt(boards, i);
    miss = min(miss, missChance(boards, board, intAt(board.rows, 0)));
  }
  return miss + priceOfLoss() * riskFloor(boards, miss);
}

/** The least that a guess can cost if it is no candidate. */
export function probeFloor(boards: Boards): f64 {
  return 1 + priceOfLoss() * riskFloor(boards, 1);
}

export function isEven(board: Board): bool {
  return weightAt(intAt(board.rows, 0)) === weightAt(intAt(board.rows, board.size - 1));
}

/** The cost of the last open board, by the search for one board. */
export function solveLast(board: Board, left: i32): v128 {
  const mark = stackTop();
  const node = newNode(whole, take(board.size << 2), board.size, max(0, left), 0);
  const weights = take(board.size << 3);
  for (let i = 0; i < board.size; i++) {
    setInt(node.rows, i, intAt(rowWords, intAt(board.rows, i)));
    setDouble(weights, i, weightAt(intAt(board.rows, i)));
  }
  let total: f64;
  let lost: f64;
  if (!guessPrice && isEven(board)) {
    const cost = solve(node, NO_COST, EXACT);
    total = f64(cost % LOSS) / board.size;
    lost = f64(cost / LOSS) / board.size;
  } else {
    const cost = solveWeighted(newSpot(node, weights, NO_REACH), noCost(), EXACT);
    lost = guessPrice ? minorOf(cost) : majorOf(cost);
    total = guessPrice ? (majorOf(cost) - lost * lossPrice) / guessPrice : minorOf(cost);
    total /= board.weight;
    lost /= board.weight;
  }
  release(mark);
  return f64x2(total - 1, left > 0 ? lost : 1);
}
