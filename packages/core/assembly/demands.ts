// What hard mode asks of a guess: two spellings side by side. The first has the letter that each
// position must keep, or 0. The second has the letters that must appear, each as often as it must.

import { add, equal, greater, splat, TILE } from "./cells";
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

/** Which of a vector of guesses are legal. Their letters are a tile apart, from `planes`. */
export function legalCells(demands: usize, planes: usize): v128 {
  let legal = splat(-1);
  for (let i = 0; i < wordLength; i++) {
    const placed = letterAt(demands, i);
    if (placed) legal = v128.and(legal, equal(v128.load(planes + i * TILE), splat(placed)));
    const required = letterAt(demands + REQUIRED, i);
    if (!required) continue;
    const letter = splat(required);
    let missing = splat(copiesDemanded(demands, required));
    for (let j = 0; j < wordLength; j++) {
      missing = add(missing, equal(v128.load(planes + j * TILE), letter));
    }
    legal = v128.andnot(legal, greater(missing, splat(0)));
  }
  return legal;
}
