// Patterns for one guess at a time, across the candidates: marks.ts turned on its side. A guess is
// a sum of traits, pairs of a letter and its places, and each trait is marked once for a position.
// Only for patterns of one byte, without hints.

import { watch } from "./clock";
import { letterAt, letterCount, placesOf, spellingOf, wordCount, wordLength } from "./lexicon";
import { Node } from "./node";
import { intAt, setInt, take } from "./stack";
import { wordOf } from "./view";

/** A pattern of one byte has at most five tiles. */
const MAX_TILES = 5;
/** A word's traits are five 16-bit numbers. Trait 0 adds nothing, and fills the spare ones. */
export const TRAITS_BYTES = 2 * MAX_TILES;
/** Guesses are counted this many at a time, so that no count waits for its own stores. */
export const BATCH = 16;

export const TILE_RECORD = 12;

export let traitCount = 1;
/** For each trait, its letter times 256, plus its places. */
let traits: usize = 0;
let wordTraits: usize = 0;
/** For each guess of a batch, a byte for each pattern. All zero between uses. */
const SEEN = memory.data(BATCH << 8, 16);
/** After `countGroups`, the number of groups that each guess of the batch makes. */
export const GROUPS = memory.data(BATCH << 2, 16);

export function reserveTraits(): void {
  const kinds = (letterCount + 1) << MAX_TILES;
  const numbers = take(kinds << 2);
  traits = take(kinds << 2);
  wordTraits = take(wordCount * TRAITS_BYTES);
  for (let word = 0; word < wordCount; word++) {
    const spelling = spellingOf(word);
    for (let i = 0; i < wordLength; i++) {
      const letter = letterAt(spelling, i);
      const places = placesOf(spelling, letter);
      if (ctz(places) !== i) continue;
      const kind = (letter << MAX_TILES) | places;
      if (!intAt(numbers, kind)) {
        setInt(traits, traitCount, (letter << 8) | places);
        setInt(numbers, kind, traitCount++);
      }
      store<u16>(traitsOf(word) + (i << 1), intAt(numbers, kind));
    }
  }
}

export function traitsOf(word: i32): usize {
  return wordTraits + word * TRAITS_BYTES;
}

export function copyTraits(word: i32, to: usize): void {
  store<u64>(to, load<u64>(traitsOf(word)));
  store<u16>(to, load<u16>(traitsOf(word), 8), 8);
}

export function letterOfTrait(trait: i32): i32 {
  return intAt(traits, trait) >> 8;
}

export function placesOfTrait(trait: i32): i32 {
  return intAt(traits, trait) & 0xff;
}

/** Every trait, marked against the candidates of one position. */
@unmanaged
export class Marked {
  size: i32;
  /** The size, rounded up to whole vectors. */
  stride: i32;
  /** For each trait, what it adds to each candidate's pattern. */
  parts: usize;
  /** A record for each tile that tells something: its trait, and the counts of its rarer marks. */
  tiles: usize;
  tileCount: i32;
  /** Room for the patterns of a batch. */
  patterns: usize;
}

export function markTraits(node: Node): Marked {
  const marked = changetype<Marked>(take(offsetof<Marked>()));
  const size = node.size;
  const stride = (size + 15) & ~15;
  marked.size = size;
  marked.stride = stride;
  marked.parts = take(traitCount * stride);
  marked.tiles = take(traitCount * MAX_TILES * TILE_RECORD);
  marked.tileCount = 0;
  marked.patterns = take(BATCH * (stride + 16));
  memory.fill(marked.parts, 0, traitCount * stride);

  // The candidates' letters by position, and the copies that each has of each letter.
  const planes = take((wordLength + letterCount + 1) * stride);
  const copies = planes + wordLength * stride;
  const spare = take(stride);
  const holders = take((letterCount + 1) << 2);
  memory.fill(planes, 0, (wordLength + letterCount + 1) * stride);
  memory.fill(holders, 0, (letterCount + 1) << 2);
  for (let candidate = 0; candidate < size; candidate++) {
    const spelling = spellingOf(wordOf(node, candidate));
    for (let i = 0; i < wordLength; i++) {
      const letter = letterAt(spelling, i);
      const at = copies + letter * stride + candidate;
      store<u8>(planes + i * stride + candidate, letter);
      store<u8>(at, load<u8>(at) + 1);
      setInt(holders, letter, 1);
    }
  }
  for (let trait = 1; trait < traitCount; trait++) {
    const letter = letterOfTrait(trait);
    if (intAt(holders, letter)) markTrait(marked, trait, planes, copies + letter * stride, spare);
  }
  return marked;
}

const PLACE_VALUES = memory.data<u8>([1, 3, 9, 27, 81]);

/** Exact matches first, then left to right while a copy is unmatched. */
function markTrait(marked: Marked, trait: i32, planes: usize, copies: usize, spare: usize): void {
  const stride = marked.stride;
  const letter = i8x16.splat(i8(letterOfTrait(trait)));
  const places = placesOfTrait(trait);
  const part = marked.parts + trait * stride;
  let unmatched = copies;
  for (let rest = places; rest; rest &= rest - 1) {
    const plane = planes + ctz(rest) * stride;
    for (let at = 0; at < stride; at += 16) {
      const correct = i8x16.eq(v128.load(plane + at), letter);
      v128.store(spare + at, i8x16.add(v128.load(unmatched + at), correct));
    }
    unmatched = spare;
  }
  for (let rest = places; rest; rest &= rest - 1) {
    const plane = planes + ctz(rest) * stride;
    const value = v128.load8_splat(PLACE_VALUES + ctz(rest));
    let corrects = 0;
    let presents = 0;
    for (let at = 0; at < stride; at += 16) {
      const correct = i8x16.eq(v128.load(plane + at), letter);
      const left = v128.load(spare + at);
      const present = v128.andnot(i8x16.gt_s(left, i8x16.splat(0)), correct);
      const digit = v128.or(v128.and(present, value), v128.and(correct, i8x16.add(value, value)));
      v128.store(spare + at, i8x16.add(left, present));
      v128.store(part + at, i8x16.add(v128.load(part + at), digit));
      corrects += popcnt(i8x16.bitmask(correct));
      presents += popcnt(i8x16.bitmask(present));
    }
    const absents = marked.size - corrects - presents;
    const rarest = min(min(corrects, presents), absents);
    const commonest = max(max(corrects, presents), absents);
    const tile = marked.tiles + marked.tileCount * TILE_RECORD;
    store<i32>(tile, trait);
    store<i32>(tile, rarest, 4);
    store<i32>(tile, marked.size - rarest - commonest, 8);
    marked.tileCount += i32(commonest < marked.size);
  }
}

/** Counts the groups of up to `BATCH` words into `GROUPS`. */
export function countGroups(marked: Marked, words: usize, count: i32): void {
  const size = marked.size;
  const stride = marked.stride;
  const parts = marked.parts;
  watch(count * stride);
  for (let i = 0; i < count; i++) {
    const own = traitsOf(intAt(words, i));
    const a = parts + i32(load<u16>(own)) * stride;
    const b = parts + i32(load<u16>(own, 2)) * stride;
    const c = parts + i32(load<u16>(own, 4)) * stride;
    const d = parts + i32(load<u16>(own, 6)) * stride;
    const e = parts + i32(load<u16>(own, 8)) * stride;
    const out = marked.patterns + i * (stride + 16);
    for (let at = 0; at < stride; at += 16) {
      const ab = i8x16.add(v128.load(a + at), v128.load(b + at));
      const cd = i8x16.add(v128.load(c + at), v128.load(d + at));
      v128.store(out + at, i8x16.add(i8x16.add(ab, cd), v128.load(e + at)));
    }
    // Repeats of the first pattern fill the last eight.
    v128.store(out + size, v128.load8_splat(out));
  }
  for (let i = 0; i < count; i++) {
    const seen = SEEN + (i << 8);
    let at = marked.patterns + i * (stride + 16);
    for (const end = at + size; at < end; at += 8) {
      store<u8>(seen + load<u8>(at), 1);
      store<u8>(seen + load<u8>(at, 1), 1);
      store<u8>(seen + load<u8>(at, 2), 1);
      store<u8>(seen + load<u8>(at, 3), 1);
      store<u8>(seen + load<u8>(at, 4), 1);
      store<u8>(seen + load<u8>(at, 5), 1);
      store<u8>(seen + load<u8>(at, 6), 1);
      store<u8>(seen + load<u8>(at, 7), 1);
    }
  }
  const zero = i8x16.splat(0);
  for (let i = 0; i < count; i++) {
    let sum = zero;
    for (let at = SEEN + (i << 8), end = at + 256; at < end; at += 64) {
      const ab = i8x16.add(v128.load(at), v128.load(at, 16));
      const cd = i8x16.add(v128.load(at, 32), v128.load(at, 48));
      sum = i8x16.add(sum, i8x16.add(ab, cd));
      v128.store(at, zero);
      v128.store(at, zero, 16);
      v128.store(at, zero, 32);
      v128.store(at, zero, 48);
    }
    // Multiplying by a 1 in each byte adds all the bytes up in the top one.
    const halves = u64(i64x2.extract_lane(sum, 0) + i64x2.extract_lane(sum, 1));
    setInt(GROUPS, i, i32((halves * (u64.MAX_VALUE / 0xff)) >> 56));
  }
}
