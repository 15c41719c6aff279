// What hard mode asks of a guess: two spellings side by side. The first has the letter that each
// position must keep, or 0. The second has the letters that must appear, each as often as it must.

import { add, bits, CELL, equal, splat, TILE, TILE_COLUMNS } from "./cells";
import { base, letterAt, placesOf, SLOTS, scramble, spellingOf, wordLength } from "./lexicon";
import { take } from "./stack";

const REQUIRED: usize = 16;
export const DEMANDS_BYTES: usize = 32;

/** The demands once a guess has shown a pattern. */
export function tighten(demands: usize, guess: i32, pattern: i32): usize {
  const next = take(DEMANDS_BYTES);
  v128.store(next, v128.load(demands));
  v128.store(next + REQUIRED, v128.load(demands + REQUIRED));
  let unclaimed = 0xff;
  let digits = pattern;
  for (let i = 0; i < wordLength; i++) {
    const rest = base === 3 ? digits / 3 : digits / 9;
    const digit = digits - rest * base;
    digits = rest;
    const letter = letterAt(spellingOf(guess), i);
    if (digit === base - 1) store<u16>(next + (i << 1), letter);
    else if (!(digit & 1)) continue;
    const copies = placesOf(demands + REQUIRED, letter) & unclaimed;
    if (copies) unclaimed ^= copies & -copies;
    else store<u16>(next + REQUIRED + (ctz(placesOf(next + REQUIRED, 0)) << 1), letter);
  }
  return next;
}

/** The same for the same demands, in whatever order their letters were found. */
export function hashDemands(demands: usize): u64 {
  let hash: u64 = 0;
  for (let i = 0; i < wordLength; i++) {
    hash += scramble((letterAt(demands, i) << 4) | i);
    hash += scramble((letterAt(demands + REQUIRED, i) << 4) | SLOTS);
  }
  return hash;
}

export function copiesDemanded(demands: usize, letter: i32): i32 {
  return popcnt(placesOf(demands + REQUIRED, letter));
}

/** A bit for each position that must keep the letter. */
export function placesDemanded(demands: usize, letter: i32): i32 {
  return placesOf(demands, letter);
}

/** A bit for each legal guess of a tile. Their letters are a tile apart, from `planes`. */
export function legalInTile(demands: usize, planes: usize): u64 {
  let legal = u64.MAX_VALUE >> (64 - TILE_COLUMNS);
  for (let i = 0; i < wordLength && legal; i++) {
    const placed = letterAt(demands, i);
    if (placed) legal &= holding(planes + i * TILE, 1, placed, 1);
  }
  for (let i = 0; i < wordLength && legal; i++) {
    const required = letterAt(demands + REQUIRED, i);
    if (!required) continue;
    legal &= holding(planes, wordLength, required, copiesDemanded(demands, required));
  }
  return legal;
}

/** A bit for each guess of a tile that has `copies` of a letter in `count` places. */
function holding(planes: usize, count: i32, letter: i32, copies: i32): u64 {
  const wanted = splat(letter);
  let a = splat(copies - 1);
  let b = a;
  let c = a;
  let d = a;
  for (const end = planes + count * TILE; planes < end; planes += TILE) {
    a = add(a, equal(v128.load(planes), wanted));
    b = add(b, equal(v128.load(planes, 16), wanted));
    c = add(c, equal(v128.load(planes, 32), wanted));
    d = add(d, equal(v128.load(planes, 48), wanted));
  }
  // `bits` takes each cell's sign.
  return bits(a) | (bits(b) << (16 / CELL)) | (bits(c) << (32 / CELL)) | (bits(d) << (48 / CELL));
}
