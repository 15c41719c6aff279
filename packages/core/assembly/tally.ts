// The two ways to measure how guesses split a set of candidates.

import { add, bits, CELL, equal, greater, largest, loadCell, splat, TILE } from "./cells";
import { patternCount, scramble } from "./lexicon";
import { Features, featuresOf, markTile } from "./marks";
import { Node, View } from "./node";
import { intAt, longAt, setInt, take } from "./stack";
import { planesOf } from "./view";

/** Counters for each pattern, all zero between uses. Narrow cells count four columns at once. */
export let counters: usize = 0;

export function reserveCounters(): void {
  counters = take(patternCount * (CELL === 4 ? 4 : 16));
}

/** Reads a node's patterns a tile at a time, from its view's table or freshly made. */
@unmanaged
export class Reader {
  view: View;
  size: i32;
  /** Where each candidate's patterns are, from the address that `readTile` gives. */
  offsets: usize;
  features: Features;
  scratch: usize;
}

export function newReader(node: Node): Reader {
  const reader = changetype<Reader>(take(offsetof<Reader>()));
  const view = node.view;
  reader.view = view;
  reader.size = node.size;
  reader.offsets = take(node.size << 2);
  for (let i = 0; i < node.size; i++) {
    setInt(reader.offsets, i, (view.table ? intAt(node.rows, i) : i) * i32(TILE));
  }
  if (!view.table) {
    reader.features = featuresOf(view.rowWords, node.rows, node.size);
    reader.scratch = take(node.size * TILE);
  }
  return reader;
}

export function readTile(reader: Reader, tile: i32): usize {
  const view = reader.view;
  if (view.table) return view.table + tile * view.rows * TILE;
  markTile(reader.features, planesOf(view, tile), reader.scratch);
  return reader.scratch;
}

/** After `fewClashes`, each column's allowance less its clashes, plus 1. */
export const SPARE = memory.data(64, 16);

/**
 * A bit for each column of a tile with at most `allowed` clashes (under 127). Every pair of
 * candidates is compared across the whole tile, until all its columns have too many.
 */
export function fewClashes(reader: Reader, patterns: usize, allowed: i32): u64 {
  const offsets = reader.offsets;
  const end = offsets + (reader.size << 2);
  const zero = splat(0);
  let spareA = splat(allowed + 1);
  let spareB = spareA;
  let spareC = spareA;
  let spareD = spareA;
  for (let later = offsets + 4; later < end; later += 4) {
    const row = patterns + load<usize>(later);
    const a = v128.load(row);
    const b = v128.load(row, 16);
    const c = v128.load(row, 32);
    const d = v128.load(row, 48);
    let clashA = zero;
    let clashB = zero;
    let clashC = zero;
    let clashD = zero;
    let earlier = offsets;
    do {
      const other = patterns + load<usize>(earlier);
      clashA = v128.or(clashA, equal(a, v128.load(other)));
      clashB = v128.or(clashB, equal(b, v128.load(other, 16)));
      clashC = v128.or(clashC, equal(c, v128.load(other, 32)));
      clashD = v128.or(clashD, equal(d, v128.load(other, 48)));
      earlier += 4;
    } while (earlier < later);
    spareA = add(spareA, clashA);
    spareB = add(spareB, clashB);
    spareC = add(spareC, clashC);
    spareD = add(spareD, clashD);
    const most = largest(largest(spareA, spareB), largest(spareC, spareD));
    if (!v128.any_true(greater(most, zero))) return 0;
  }
  v128.store(SPARE, spareA);
  v128.store(SPARE, spareB, 16);
  v128.store(SPARE, spareC, 32);
  v128.store(SPARE, spareD, 48);
  return (
    bits(greater(spareA, zero)) |
    (bits(greater(spareB, zero)) << (16 / CELL)) |
    (bits(greater(spareC, zero)) << (32 / CELL)) |
    (bits(greater(spareD, zero)) << (48 / CELL))
  );
}

/** After `weighTile`, a 64-bit sum for each column. */
export const SUMS = memory.data(64 * 8, 16);

/**
 * Adds up a weight for each group of each column in `wanted`, and perhaps of its neighbours.
 * `steps[n]` is what a group's weight grows by when it goes from n members to n + 1.
 */
export function weighTile(reader: Reader, patterns: usize, steps: usize, wanted: u64): void {
  for (let column: usize = 0; column < TILE / CELL; column += CELL === 4 ? 1 : 4) {
    if (!((wanted >> column) & (CELL === 4 ? 1 : 15))) continue;
    if (CELL === 4) weighOne(reader, patterns + column * CELL, steps, SUMS + (column << 3));
    else weighFour(reader, patterns + column * CELL, steps, SUMS + (column << 3));
  }
}

/** Four independent counts at once hide the wait for a counter that was just written. */
function weighFour(reader: Reader, patterns: usize, steps: usize, out: usize): void {
  const table = counters;
  const end = reader.offsets + (reader.size << 2);
  let a: i64 = 0;
  let b: i64 = 0;
  let c: i64 = 0;
  let d: i64 = 0;
  for (let offset = reader.offsets; offset < end; offset += 4) {
    const row = patterns + load<usize>(offset);
    const atA = table + (loadCell(row) << 4);
    const atB = table + (loadCell(row + CELL) << 4);
    const atC = table + (loadCell(row + 2 * CELL) << 4);
    const atD = table + (loadCell(row + 3 * CELL) << 4);
    // Counters go up in eights, which makes each its own offset into the steps.
    const seenA = load<u32>(atA);
    const seenB = load<u32>(atB, 4);
    const seenC = load<u32>(atC, 8);
    const seenD = load<u32>(atD, 12);
    store<u32>(atA, seenA + 8);
    store<u32>(atB, seenB + 8, 4);
    store<u32>(atC, seenC + 8, 8);
    store<u32>(atD, seenD + 8, 12);
    a += load<i64>(steps + seenA);
    b += load<i64>(steps + seenB);
    c += load<i64>(steps + seenC);
    d += load<i64>(steps + seenD);
  }
  store<i64>(out, a);
  store<i64>(out, b, 8);
  store<i64>(out, c, 16);
  store<i64>(out, d, 24);
  clearFour(reader, patterns);
}

/** Sets the counters of four neighbouring columns back to zero. */
export function clearFour(reader: Reader, patterns: usize): void {
  const table = counters;
  const end = reader.offsets + (reader.size << 2);
  if (patternCount < reader.size * 8) {
    memory.fill(table, 0, patternCount << 4);
    return;
  }
  for (let offset = reader.offsets; offset < end; offset += 4) {
    const row = patterns + load<usize>(offset);
    store<u32>(table + (loadCell(row) << 4), 0);
    store<u32>(table + (loadCell(row + CELL) << 4), 0, 4);
    store<u32>(table + (loadCell(row + 2 * CELL) << 4), 0, 8);
    store<u32>(table + (loadCell(row + 3 * CELL) << 4), 0, 12);
  }
}

function weighOne(reader: Reader, patterns: usize, steps: usize, out: usize): void {
  let sum: i64 = 0;
  for (let i = 0; i < reader.size; i++) {
    sum += longAt(steps, countOne(loadCell(patterns + intAt(reader.offsets, i))));
  }
  for (let i = 0; i < reader.size; i++) {
    setInt(counters, loadCell(patterns + intAt(reader.offsets, i)), 0);
  }
  store<i64>(out, sum);
}

/** `weighTile` for one guess, whose patterns are listed. */
export function weighPatterns(patterns: usize, size: i32, steps: usize): i64 {
  let sum: i64 = 0;
  for (let i = 0; i < size; i++) sum += longAt(steps, countOne(intAt(patterns, i)));
  for (let i = 0; i < size; i++) setInt(counters, intAt(patterns, i), 0);
  return sum;
}

/** A hash of which candidates share a pattern, whatever the patterns are. */
export function hashSplit(patterns: usize, size: i32): i64 {
  let hash: u64 = 0;
  for (let i = 0; i < size; i++) {
    const pattern = intAt(patterns, i);
    hash = (rotl(hash, 23) + intAt(counters, pattern)) * 0x9e3779b1 + 1;
    setInt(counters, pattern, i + 1);
  }
  for (let i = 0; i < size; i++) setInt(counters, intAt(patterns, i), 0);
  return scramble(hash);
}

function countOne(pattern: i32): i32 {
  const seen = intAt(counters, pattern);
  setInt(counters, pattern, seen + 1);
  return seen;
}
