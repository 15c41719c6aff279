// Which guesses can still beat a bar, and in what order to try them.

import { TILE_COLUMNS } from "../cells";
import { append, Heap, order } from "../heap";
import { wordCount } from "../lexicon";
import { likelyGuesses } from "../likely-cost";
import { COLUMN_BITS, columnOfMove, RISK_WEIGHT } from "../moves";
import {
  doubleAt,
  intAt,
  longAt,
  release,
  setDouble,
  setInt,
  setLong,
  stackTop,
  take,
} from "../stack";
import { counters, newReader, readTile } from "../tally";
import { columnOf, legalColumns, readPatterns, wordOf } from "../view";
import { below, costOf, guessPrice, majorOf, minorOf, minus } from "./cost";
import { guessFloor, heaviest, Spot, wordWeights } from "./spot";
import { SUMS, setSieve, sift, weighTile } from "./tally";

// A move is one number: what its floor's total is above the position's, whether it misses every
// candidate, and its column. In a shortlist, an estimate stands for the first two.

/** Estimates are in guesses for each unit of weight, to this many parts. */
const ESTIMATE_UNIT = f64(i64(1) << 32);

export function guessOfMove(spot: Spot, move: i64): i32 {
  return intAt(spot.node.view.columnWords, columnOfMove(move));
}

export function floorOfMove(spot: Spot, move: i64): v128 {
  const hit = (move >> COLUMN_BITS) & 1 ? 0 : doubleAt(wordWeights, guessOfMove(spot, move));
  return guessFloor(spot, f64(move >> (COLUMN_BITS + 1)) - heaviest(spot) + hit, hit);
}

function moveOf(spot: Spot, column: i32, clash: f64, hit: f64): i64 {
  const excess = i64(clash + heaviest(spot) - hit);
  return (((excess << 1) | i64(hit === 0)) << COLUMN_BITS) | column;
}

/** For each place in a group: 1 if it is a clash, and what it adds to the group's likely cost. */
let steps: usize = 0;
let stepsMade = 0;

export function reserveWeightedMoves(): void {
  steps = take(wordCount << 4);
}

function stepsFor(size: i32): usize {
  for (; stepsMade < size; stepsMade++) {
    const growth = likelyGuesses(stepsMade + 1) - likelyGuesses(stepsMade);
    v128.store(steps + (stepsMade << 4), f64x2(f64(stepsMade > 0), growth));
  }
  return steps;
}

/** The largest group of the move that `bestCandidate` gave. */
export let largestGroup = 0;

/** The candidate with the lowest floor. */
export function bestCandidate(spot: Spot): i64 {
  const node = spot.node;
  const mark = stackTop();
  const patterns = take(node.size << 2);
  let best: i64 = -1;
  let floor = guessFloor(spot, spot.total, 0);
  for (let i = 0; i < node.size; i++) {
    const hit = doubleAt(spot.weights, i);
    if (!below(guessFloor(spot, 0, hit), floor)) break;
    readPatterns(node, wordOf(node, i), columnOf(node, i), patterns);
    let clash: f64 = 0;
    let largest = 0;
    for (let j = 0; j < node.size; j++) {
      const seen = intAt(counters, intAt(patterns, j));
      setInt(counters, intAt(patterns, j), seen + 1);
      clash += doubleAt(spot.weights, j) * f64(seen !== 0);
      largest = max(largest, seen + 1);
    }
    for (let j = 0; j < node.size; j++) setInt(counters, intAt(patterns, j), 0);
    if (!below(guessFloor(spot, clash, hit), floor)) continue;
    floor = guessFloor(spot, clash, hit);
    best = moveOf(spot, columnOf(node, i), clash, hit);
    largestGroup = largest;
  }
  release(mark);
  return best;
}

/** A guess that is no candidate shows nothing, or has no floor under the bar, from this clash up. */
function clashLimit(spot: Spot, bar: v128): f64 {
  const left = spot.node.left;
  // Where losses come first, only a candidate will do for the last guess within the limit.
  if ((left === 1 && !guessPrice) || !below(guessFloor(spot, 0, 0), bar)) return 0;
  const useless = spot.total - heaviest(spot);
  const room = minus(bar, guessFloor(spot, 0, 0));
  const step = majorOf(costOf(f64(left === 2), 1));
  if (step > 0) return min(useless, floor(majorOf(room) / step) + 1);
  return majorOf(room) > 0 ? useless : min(useless, minorOf(room));
}

/** What a candidate counts for in an estimate. The shares add up to 1. */
function shareOf(spot: Spot, weight: f64, evenness: f64): f64 {
  return ((1 - evenness) * weight) / spot.total + evenness / spot.node.size;
}

/** For each candidate, its weight and its share: the factors of the two kinds of step. */
function factorsOf(spot: Spot, evenness: f64): usize {
  const factors = take(spot.node.size << 4);
  for (let i = 0; i < spot.node.size; i++) {
    const weight = doubleAt(spot.weights, i);
    v128.store(factors + (i << 4), f64x2(weight, shareOf(spot, weight, evenness)));
  }
  return factors;
}

/** Writes two doubles for each column: the weight that does not clash, and an estimate. */
export function surveyMoves(spot: Spot, out: usize): void {
  const node = spot.node;
  const reader = newReader(node);
  const factors = factorsOf(spot, 0);
  for (let tile = 0; tile < node.view.tiles; tile++) {
    weighTile(reader, readTile(reader, tile), factors, stepsFor(node.size), u64.MAX_VALUE);
    memory.copy(out + ((tile * TILE_COLUMNS) << 4), SUMS, TILE_COLUMNS << 4);
  }
  for (let at = 0; at < 2 * node.view.columns; at += 2) {
    setDouble(out, at, spot.total - doubleAt(out, at));
  }
  for (let i = 0; i < node.size; i++) {
    const at = 2 * columnOf(node, i) + 1;
    setDouble(out, at, doubleAt(out, at) - doubleAt(factors, 2 * i + 1));
  }
}

/**
 * Goes through the legal moves whose floor is under the bar, and gives one with the lowest, or -1.
 * It puts them all into `moves` and `shortlist`. With no heaps to fill, it lowers the bar as it goes.
 * Estimates count candidates by weight where `evenness` is 0, and all alike where it is 1. `risks`,
 * unless it is 0, has a further cost for each column.
 */
export function scan(
  spot: Spot,
  bar: v128,
  moves: Heap | null = null,
  shortlist: Heap | null = null,
  evenness: f64 = 0,
  risks: usize = 0,
): i64 {
  const node = spot.node;
  const mark = stackTop();
  const reader = newReader(node);
  const factors = factorsOf(spot, evenness);
  const hitsByTile = take(node.view.tiles << 3);
  memory.fill(hitsByTile, 0, node.view.tiles << 3);
  for (let i = 0; i < node.size; i++) {
    if (!below(guessFloor(spot, 0, doubleAt(spot.weights, i)), bar)) break;
    const tile = columnOf(node, i) / TILE_COLUMNS;
    const bit = i64(1) << (columnOf(node, i) % TILE_COLUMNS);
    setLong(hitsByTile, tile, longAt(hitsByTile, tile) | bit);
  }

  let best: i64 = -1;
  let lowest = bar;
  let limit = clashLimit(spot, bar);
  if (limit > 0) setSieve(spot.weights, node.size, limit);
  for (let tile = 0; tile < node.view.tiles; tile++) {
    const hits = u64(longAt(hitsByTile, tile));
    let found = limit > 0 ? legalColumns(node, tile) : 0;
    if (!(found | hits)) continue;
    const patterns = readTile(reader, tile);
    found = (found ? found & sift(reader, patterns) : 0) | hits;
    if (!found) continue;
    weighTile(reader, patterns, factors, stepsFor(node.size), found);
    const before = best;
    for (; found; found &= found - 1) {
      const cell = i32(ctz(found));
      const column = tile * TILE_COLUMNS + cell;
      const clash = doubleAt(SUMS, 2 * cell);
      const hit =
        (hits >> cell) & 1 ? doubleAt(wordWeights, intAt(node.view.columnWords, column)) : 0;
      const floor = guessFloor(spot, clash, hit);
      if ((hit === 0 && clash >= limit) || !below(floor, bar)) continue;
      const move = moveOf(spot, column, clash, hit);
      if (below(floor, lowest)) {
        lowest = floor;
        best = move;
      }
      if (moves) append(moves, move);
      if (!shortlist) continue;
      let estimate = doubleAt(SUMS, 2 * cell + 1) - (hit > 0 ? shareOf(spot, hit, evenness) : 0);
      if (risks) estimate += (intAt(risks, column) * RISK_WEIGHT * evenness) / node.size;
      append(shortlist, (i64(estimate * ESTIMATE_UNIT) << COLUMN_BITS) | column);
    }
    if (moves || shortlist || best === before) continue;
    limit = clashLimit(spot, lowest);
    if (limit > 0) setSieve(spot.weights, node.size, limit);
  }
  if (moves) order(moves);
  if (shortlist) order(shortlist);
  release(mark);
  return best;
}

/** Drops the moves whose floor is no longer under the bar, and orders the rest. */
export function keepUnder(spot: Spot, moves: Heap, bar: v128): void {
  const size = moves.size;
  moves.size = 0;
  for (let i = 0; i < size; i++) {
    const move = longAt(moves.items, i);
    if (below(floorOfMove(spot, move), bar)) append(moves, move);
  }
  order(moves);
}
