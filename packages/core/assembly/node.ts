// Costs are those of ../src/solver/optimal/cost.ts.

import { take } from "./stack";

export const LOSS: i64 = 1 << 26;
export const NO_COST: i64 = 1 << 52;
/** The width at which a search tries every guess. */
export const EXACT = 0xffff;
export const NO_REACH = 1 << 20;

/** Some answers (rows) against the guesses that are worth trying on them (columns). */
@unmanaged
export class View {
  rows: i32;
  columns: i32;
  tiles: i32;
  /** The word of each row, and of each column. Both ascend. */
  rowWords: usize;
  columnWords: usize;
  /** Each row's own column. */
  rowColumns: usize;
  /** For each tile of columns, a tile of their letters for each position. */
  planes: usize;
  /** For each tile of columns, a tile of patterns for each row. 0 if they are made on demand. */
  table: usize;
}

/** A position, and what is known of its cost. */
@unmanaged
export class Node {
  view: View;
  /** The candidates, as ascending rows of the view. */
  rows: usize;
  size: i32;
  left: i32;
  /** 0 outside hard mode. */
  demands: usize;
  /** No guess parts more candidates than this from the rest, here or in any later position. */
  reach: i32;
  /** The word that costs `upper`. */
  guess: i32;
  /** No search of up to `width` finds less than `lower`. */
  width: i32;
  /** A scan of the guesses has already gone into `lower`. */
  scanned: bool;
  lower: i64;
  upper: i64;
  /** Where the cache keeps this position, and how it knows it. 0 until it is first looked up. */
  slot: usize;
  key: u64;
}

export function newNode(view: View, rows: usize, size: i32, left: i32, demands: usize): Node {
  const node = changetype<Node>(take(offsetof<Node>()));
  node.view = view;
  node.rows = rows;
  node.size = size;
  node.left = left;
  node.demands = demands;
  node.reach = NO_REACH;
  node.guess = -1;
  node.width = EXACT;
  node.scanned = false;
  node.lower = positionFloor(size, left);
  node.upper = NO_COST;
  node.slot = 0;
  return node;
}

/** The least that a position can cost: a candidate that tells all the others apart. */
export function positionFloor(size: i32, left: i32): i64 {
  return 2 * size - 1 + (left === 1 ? (size - 1) * LOSS : 0);
}

/** What a clash adds to the floor. A clash is a candidate that is not the first of its group. */
export function clashCost(node: Node): i64 {
  return node.left === 2 ? LOSS + 1 : 1;
}

/** What it adds to the floor that a guess is no candidate. */
export function missCost(node: Node): i64 {
  return node.left === 1 ? LOSS + 1 : 1;
}
