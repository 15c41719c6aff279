// The weight that clashes under each guess: first roughly, for 64 at once, and then exactly.

import { bits, CELL, equal, loadCell, splat, TILE_COLUMNS } from "../cells";
import { doubleAt, intAt, setInt } from "../stack";
import { clearFour, counters, Reader } from "../tally";

/** Only this many of the heaviest candidates are compared in pairs. */
const MAX_SIFTED = CELL === 1 ? 96 : 48;
/** For each of them, a vector of its weight in 255ths of the limit, rounded down. */
const SHARES = memory.data(MAX_SIFTED * 16, 16);
let sifted = 0;

/** Sets `sift` to drop only guesses under which at least `limit` clashes. Weights descend. */
export function setSieve(weights: usize, size: i32, limit: f64): void {
  let sum = 0;
  for (sifted = 1; sifted < min(size, MAX_SIFTED); sifted++) {
    const share = i32(min<f64>(255, (255 * doubleAt(weights, sifted)) / limit));
    if (share === 0) break;
    v128.store(SHARES + (sifted << 4), i8x16.splat(i8(share)));
    sum += share;
  }
  // Unless the shares can pass the limit with room to spare, few guesses would be dropped.
  if (sum < 255 || (sifted === MAX_SIFTED && sum < 1024)) sifted = 0;
}

/** A bit for each column of a tile that may be under the sieve's limit. */
export function sift(reader: Reader, patterns: usize): u64 {
  const offsets = reader.offsets;
  let spareA = splat(-1);
  let spareB = spareA;
  let spareC = spareA;
  let spareD = spareA;
  for (let later = 1; later < sifted; later++) {
    const row = patterns + intAt(offsets, later);
    const a = v128.load(row);
    const b = v128.load(row, 16);
    const c = v128.load(row, 32);
    const d = v128.load(row, 48);
    let clashA = splat(0);
    let clashB = clashA;
    let clashC = clashA;
    let clashD = clashA;
    for (let earlier = offsets, end = offsets + (later << 2); earlier < end; earlier += 4) {
      const other = patterns + load<usize>(earlier);
      clashA = v128.or(clashA, equal(a, v128.load(other)));
      clashB = v128.or(clashB, equal(b, v128.load(other, 16)));
      clashC = v128.or(clashC, equal(c, v128.load(other, 32)));
      clashD = v128.or(clashD, equal(d, v128.load(other, 48)));
    }
    // Every byte of a wide cell keeps the same count.
    const share = v128.load(SHARES + (later << 4));
    spareA = i8x16.sub_sat_u(spareA, v128.and(clashA, share));
    spareB = i8x16.sub_sat_u(spareB, v128.and(clashB, share));
    spareC = i8x16.sub_sat_u(spareC, v128.and(clashC, share));
    spareD = i8x16.sub_sat_u(spareD, v128.and(clashD, share));
    if (!v128.any_true(v128.or(v128.or(spareA, spareB), v128.or(spareC, spareD)))) return 0;
  }
  const zero = splat(0);
  return ~(
    bits(equal(spareA, zero)) |
    (bits(equal(spareB, zero)) << (16 / CELL)) |
    (bits(equal(spareC, zero)) << (32 / CELL)) |
    (bits(equal(spareD, zero)) << (48 / CELL))
  );
}

/** After `weighTile`, a pair of sums for each column. */
export const SUMS = memory.data(64 * 16, 16);

/**
 * For each column in `wanted`, and perhaps its neighbours, adds up each candidate's pair in
 * `factors` times the pair in `steps` for its place in its group.
 */
export function weighTile(
  reader: Reader,
  patterns: usize,
  factors: usize,
  steps: usize,
  wanted: u64,
): void {
  for (let column = 0; column < TILE_COLUMNS; column += 4) {
    const four = i32(wanted >> column) & 15;
    const at = patterns + column * CELL;
    const out = SUMS + (column << 4);
    if (CELL !== 4 && popcnt(four) > 1) weighFour(reader, at, factors, steps, out);
    else {
      for (let rest = four; rest; rest &= rest - 1) {
        v128.store(out + (ctz(rest) << 4), weighOne(reader, at + ctz(rest) * CELL, factors, steps));
      }
    }
  }
}

function weighOne(reader: Reader, patterns: usize, factors: usize, steps: usize): v128 {
  let sum = f64x2.splat(0);
  for (let i = 0; i < reader.size; i++) {
    const counter = counters + (loadCell(patterns + intAt(reader.offsets, i)) << 2);
    sum = inline.always(step(sum, counter, v128.load(factors + (i << 4)), steps));
  }
  for (let i = 0; i < reader.size; i++) {
    setInt(counters, loadCell(patterns + intAt(reader.offsets, i)), 0);
  }
  return sum;
}

function weighFour(
  reader: Reader,
  patterns: usize,
  factors: usize,
  steps: usize,
  out: usize,
): void {
  const table = counters;
  const end = reader.offsets + (reader.size << 2);
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let offset = reader.offsets, at = factors; offset < end; offset += 4, at += 16) {
    const row = patterns + load<usize>(offset);
    const factor = v128.load(at);
    a = inline.always(step(a, table + (loadCell(row) << 4), factor, steps));
    b = inline.always(step(b, table + (loadCell(row + CELL) << 4) + 4, factor, steps));
    c = inline.always(step(c, table + (loadCell(row + 2 * CELL) << 4) + 8, factor, steps));
    d = inline.always(step(d, table + (loadCell(row + 3 * CELL) << 4) + 12, factor, steps));
  }
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
  clearFour(reader, patterns);
}

/** Counters go up in sixteens, which makes each its own offset into the steps. */
function step(sum: v128, counter: usize, factor: v128, steps: usize): v128 {
  const seen = load<u32>(counter);
  store<u32>(counter, seen + 16);
  return f64x2.add(sum, f64x2.mul(factor, v128.load(steps + seen)));
}
