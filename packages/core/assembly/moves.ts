// Which guesses can still beat a bar, and in what order to try them.

import { CELL, loadCell, TILE_COLUMNS } from "./cells";
import { append, Heap, newHeap, order, pop } from "./heap";
import { wordCount } from "./lexicon";
import { likelyGuesses } from "./likely-cost";
import { clashCost, missCost, Node, positionFloor } from "./node";
import { columnsMaking, newSieve, siftCandidates, siftWords } from "./sieve";
import { intAt, longAt, release, setLong, stackTop, take } from "./stack";
import {
  fewClashes,
  hashSplit,
  newReader,
  readTile,
  SPARE,
  SUMS,
  weighPatterns,
  weighTile,
} from "./tally";
import { columnOf, legalColumns, readPatterns } from "./view";

/** Up to this many candidates, comparing all pairs in SIMD beats counting groups one by one. */
export const MAX_PAIRWISE = CELL === 1 ? 96 : 48;

// A move is one number that sorts as `compareMoves` does: its floor above the position's, whether
// it misses every candidate, and its column. In a shortlist, an estimate stands for the first two.
export const COLUMN_BITS: i64 = 18;
const SPLIT_BITS: i64 = 12;
const COLUMN_MASK: i64 = (1 << COLUMN_BITS) - 1;

export function columnOfMove(move: i64): i32 {
  return i32(move & COLUMN_MASK);
}

export function floorOfMove(node: Node, move: i64): i64 {
  return positionFloor(node.size, node.left) + (move >> (COLUMN_BITS + 1));
}

/** Nearly always the same only for guesses that split alike. */
export function splitOf(listed: i64): i64 {
  return listed >> COLUMN_BITS;
}

function moveOf(node: Node, column: i32, clashes: i32, misses: bool): i64 {
  const excess = clashes * clashCost(node) + (misses ? missCost(node) : 0);
  return (((excess << 1) | i64(misses)) << COLUMN_BITS) | column;
}

/** Weights that count a split's clashes in the low bits, and estimate its cost above them. */
let steps: usize = 0;
let stepsMade = 0;
let patterns: usize = 0;
const ESTIMATE_UNIT: f64 = 64;
/** Guesses that one unit of a family's risk counts as. */
export const RISK_WEIGHT: f64 = 2;

export function reserveMoves(): void {
  steps = take(wordCount << 3);
  patterns = take(wordCount << 2);
}

function likelyCost(size: i32): i64 {
  return i64(ESTIMATE_UNIT * likelyGuesses(size));
}

function stepsFor(size: i32): usize {
  for (; stepsMade < size; stepsMade++) {
    const growth = likelyCost(stepsMade + 1) - likelyCost(stepsMade);
    setLong(steps, stepsMade, (growth << COLUMN_BITS) | i64(stepsMade > 0));
  }
  return steps;
}

function weighColumn(node: Node, column: i32): i64 {
  readPatterns(node, intAt(node.view.columnWords, column), column, patterns);
  return weighPatterns(patterns, node.size, stepsFor(node.size));
}

function estimateOf(node: Node, sum: i64, misses: bool): i64 {
  let estimate = (sum >> COLUMN_BITS) + (misses ? i64(ESTIMATE_UNIT) : 0);
  // With two guesses left, each clash is a certain loss.
  if (node.left === 2) estimate += (sum & COLUMN_MASK) << 24;
  return estimate;
}

/** The best move among the candidates themselves. */
export function bestCandidate(node: Node): i64 {
  let best = i64.MAX_VALUE;
  for (let i = 0; i < node.size && best > COLUMN_MASK; i++) {
    const column = columnOf(node, i);
    best = min(best, moveOf(node, column, i32(weighColumn(node, column) & COLUMN_MASK), false));
  }
  return best;
}

/** The most clashes with which a guess shows something and has a floor under the bar, or -1. */
function clashesAllowed(node: Node, bar: i64, misses: bool): i32 {
  // On the last guess within the limit, only a candidate can save a game.
  if (misses && node.left === 1) return -1;
  const room = bar - 1 - positionFloor(node.size, node.left) - i64(misses);
  return room < 0 ? -1 : i32(min(room / clashCost(node), i64(node.size - 2)));
}

/** A tile's legal columns, among those that `columnsMaking` left. */
function openColumns(node: Node, able: usize, tile: i32): u64 {
  const left = able ? u64(longAt(able, tile)) : u64.MAX_VALUE;
  return left ? left & legalColumns(node, tile) : 0;
}

/** A move with the lowest floor, if that is under the bar. Otherwise -1. */
export function lowestMove(node: Node, bar: i64): i64 {
  const mark = stackTop();
  let best: i64 = -1;
  if (node.size > MAX_PAIRWISE) {
    const moves = newHeap(node.view.columns);
    listMoves(node, bar, moves, newHeap(node.view.columns));
    if (moves.size > 0) best = pop(moves);
    release(mark);
    return best;
  }
  const candidate = bestCandidate(node);
  if (floorOfMove(node, candidate) < bar) best = candidate;
  let allowed = clashesAllowed(node, min(bar, floorOfMove(node, candidate)), true);
  const reader = newReader(node);
  for (let tile = 0; tile < node.view.tiles && allowed >= 0; tile++) {
    const legal = legalColumns(node, tile);
    if (!legal) continue;
    const limit = allowed;
    let found = fewClashes(reader, readTile(reader, tile), limit) & legal;
    for (; found; found &= found - 1) {
      const cell = i32(ctz(found));
      const clashes = limit + 1 - loadCell(SPARE + cell * CELL);
      if (clashes > allowed) continue;
      best = moveOf(node, tile * TILE_COLUMNS + cell, clashes, true);
      allowed = clashes - 1;
    }
  }
  release(mark);
  return best;
}

/** As `lowestMove`, with the word itself in place of its column. */
export function siftedMove(node: Node, bar: i64): i64 {
  const mark = stackTop();
  const sieve = newSieve(node);
  let best: i64 = -1;
  if (siftCandidates(sieve, node, node.size - clashesAllowed(node, bar, false))) {
    best = moveOf(node, sieve.word, node.size - sieve.groups, false);
  }
  const toBeat = best < 0 ? bar : floorOfMove(node, best);
  if (siftWords(sieve, node.size - clashesAllowed(node, toBeat, true))) {
    best = moveOf(node, sieve.word, node.size - sieve.groups, true);
  }
  release(mark);
  return best;
}

/**
 * Puts every legal move whose floor is under the bar into `moves`. Where estimates come at no
 * extra cost, it puts them into `shortlist` too.
 */
export function listMoves(node: Node, bar: i64, moves: Heap, shortlist: Heap): void {
  const mark = stackTop();
  const pairwise = node.size <= MAX_PAIRWISE;
  const allowedHit = clashesAllowed(node, bar, false);
  const allowedMiss = clashesAllowed(node, bar, true);
  const reader = newReader(node);
  const able = pairwise || allowedMiss < 0 ? 0 : columnsMaking(node, node.size - allowedHit);
  let candidate = 0;
  for (let tile = 0; tile < node.view.tiles; tile++) {
    const first = tile * TILE_COLUMNS;
    let hits: u64 = 0;
    for (; candidate < node.size && columnOf(node, candidate) < first + TILE_COLUMNS; candidate++) {
      hits |= u64(1) << (columnOf(node, candidate) - first);
    }
    let found = allowedMiss < 0 ? hits : openColumns(node, able, tile);
    const limit = hits ? allowedHit : allowedMiss;
    if (!found || limit < 0) continue;
    if (pairwise) found &= fewClashes(reader, readTile(reader, tile), limit);
    else weighTile(reader, readTile(reader, tile), stepsFor(node.size), found);
    for (; found; found &= found - 1) {
      const cell = i32(ctz(found));
      const misses = !((hits >> cell) & 1);
      const sum = pairwise ? i64(limit + 1 - loadCell(SPARE + cell * CELL)) : longAt(SUMS, cell);
      const clashes = i32(sum & COLUMN_MASK);
      if (clashes > (misses ? allowedMiss : allowedHit)) continue;
      append(moves, moveOf(node, first + cell, clashes, misses));
      if (!pairwise)
        append(shortlist, (estimateOf(node, sum, misses) << COLUMN_BITS) | (first + cell));
    }
  }
  order(moves);
  order(shortlist);
  release(mark);
}

/**
 * Fills a shortlist afresh from the `count` moves with the lowest floors. `risks`, unless it is 0,
 * has a further cost for each column.
 */
export function fillShortlist(node: Node, moves: Heap, risks: usize, count: i32, list: Heap): void {
  const mark = stackTop();
  const pool = newHeap(moves.size);
  for (let i = 0; i < moves.size; i++) {
    const move = longAt(moves.items, i);
    append(pool, move + (riskOf(risks, columnOfMove(move)) << (COLUMN_BITS + 1)));
  }
  if (risks) order(pool);
  list.size = 0;
  while (list.size < count && pool.size > 0) {
    const move = pop(pool);
    const column = columnOfMove(move);
    const estimate =
      estimateOf(node, weighColumn(node, column), bool((move >> COLUMN_BITS) & 1)) +
      riskOf(risks, column) * i64(RISK_WEIGHT * ESTIMATE_UNIT);
    const split = (estimate << SPLIT_BITS) | (hashSplit(patterns, node.size) >>> (64 - SPLIT_BITS));
    append(list, (split << COLUMN_BITS) | column);
  }
  order(list);
  release(mark);
}

function riskOf(risks: usize, column: i32): i64 {
  return risks ? intAt(risks, column) : 0;
}

/** Drops the moves whose floor is no longer under the bar, and orders the rest. */
export function keepUnder(node: Node, moves: Heap, bar: i64): void {
  const size = moves.size;
  moves.size = 0;
  for (let i = 0; i < size; i++) {
    const move = longAt(moves.items, i);
    if (floorOfMove(node, move) < bar) append(moves, move);
  }
  order(moves);
}
