// Patterns in bulk. The tiles that hold one letter depend only on where the answer has that letter,
// so a pattern is a sum over the answer's features: pairs of a letter and its places. Answers
// share most features, so each is worked out once for a tile of guesses, and then only added up.

import { add, equal, greater, multiply, splat, TILE } from "./cells";
import { watch } from "./clock";
import { base, hints, letterAt, letterCount, placesOf, spellingOf, wordLength } from "./lexicon";
import { intAt, setInt, take } from "./stack";

/** The features of some answers. Feature 0 adds nothing, and stands for a repeated letter. */
@unmanaged
export class Features {
  answers: i32;
  count: i32;
  /** For each feature, its letter times 256, plus its places. */
  list: usize;
  /** For each letter of each answer, the address of its feature's tile. */
  parts: usize;
  tiles: usize;
}

export function featuresOf(words: usize, rows: usize, answers: i32): Features {
  const features = changetype<Features>(take(offsetof<Features>()));
  const most = min(answers * wordLength, letterCount << wordLength) + 1;
  const list = take(most << 2);
  const parts = take((answers * wordLength) << 2);
  const tiles = take(most * TILE);
  const earlier = take(most << 2);
  const latest = take((letterCount + 1) << 2);
  memory.fill(latest, 0, (letterCount + 1) << 2);
  memory.fill(tiles, 0, TILE);
  let count = 1;
  for (let answer = 0; answer < answers; answer++) {
    const spelling = spellingOf(intAt(words, intAt(rows, answer)));
    for (let i = 0; i < wordLength; i++) {
      const letter = letterAt(spelling, i);
      const places = placesOf(spelling, letter);
      let feature = 0;
      if (ctz(places) === i) {
        const wanted = (letter << 8) | places;
        feature = intAt(latest, letter);
        while (feature && intAt(list, feature) !== wanted) feature = intAt(earlier, feature);
        if (!feature) {
          feature = count++;
          setInt(list, feature, wanted);
          setInt(earlier, feature, intAt(latest, letter));
          setInt(latest, letter, feature);
        }
      }
      setInt(parts, answer * wordLength + i, i32(tiles + feature * TILE));
    }
  }
  features.answers = answers;
  features.count = count;
  features.list = list;
  features.parts = parts;
  features.tiles = tiles;
  return features;
}

/** Writes a tile of patterns for each answer, against the guesses spelt out at `planes`. */
export function markTile(features: Features, planes: usize, out: usize): void {
  watch((features.answers + features.count) << 5);
  for (let feature = 1; feature < features.count; feature++) {
    const packed = intAt(features.list, feature);
    const tile = features.tiles + feature * TILE;
    markFeature(packed >> 8, packed & 0xff, planes, tile);
    markFeature(packed >> 8, packed & 0xff, planes + 32, tile + 32);
    if (hints) addHints(packed >> 8, packed & 0xff, planes, tile);
  }
  const step = usize(wordLength) << 2;
  const end = out + features.answers * TILE;
  for (let to = out, parts = features.parts; to < end; to += TILE, parts += step) {
    const first = load<usize>(parts);
    let a = v128.load(first);
    let b = v128.load(first, 16);
    let c = v128.load(first, 32);
    let d = v128.load(first, 48);
    for (let i: usize = 4; i < step; i += 4) {
      const part = load<usize>(parts + i);
      a = add(a, v128.load(part));
      b = add(b, v128.load(part, 16));
      c = add(c, v128.load(part, 32));
      d = add(d, v128.load(part, 48));
    }
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
  }
}

/** For each position, a vector of its place value, then one of that times the correct digit. */
const PLACE_VALUES = memory.data(8 * 32, 16);

export function prepareMarks(): void {
  for (let i = 0, place = 1; i < wordLength; i++, place *= base) {
    v128.store(PLACE_VALUES + (i << 5), splat(place));
    v128.store(PLACE_VALUES + (i << 5), splat(place * (base - 1)), 16);
  }
}

/** Half a tile: exact matches first, then left to right while a copy is unmatched. */
function markFeature(letter: i32, places: i32, planes: usize, out: usize): void {
  const wanted = splat(letter);
  const zero = splat(0);
  let copiesA = splat(popcnt(places));
  let copiesB = copiesA;
  let a = zero;
  let b = zero;
  for (let rest = places; rest; rest &= rest - 1) {
    const i = ctz(rest);
    const value = v128.load(PLACE_VALUES + (i << 5), 16);
    const sameA = equal(v128.load(planes + i * TILE), wanted);
    const sameB = equal(v128.load(planes + i * TILE, 16), wanted);
    a = add(a, v128.and(sameA, value));
    b = add(b, v128.and(sameB, value));
    copiesA = add(copiesA, sameA);
    copiesB = add(copiesB, sameB);
  }
  for (let rest = places ^ ((1 << wordLength) - 1); rest; rest &= rest - 1) {
    const i = ctz(rest);
    const value = v128.load(PLACE_VALUES + (i << 5));
    const sameA = equal(v128.load(planes + i * TILE), wanted);
    const sameB = equal(v128.load(planes + i * TILE, 16), wanted);
    a = add(a, v128.and(v128.and(sameA, greater(copiesA, zero)), value));
    b = add(b, v128.and(v128.and(sameB, greater(copiesB, zero)), value));
    copiesA = add(copiesA, sameA);
    copiesB = add(copiesB, sameB);
  }
  v128.store(out, a);
  v128.store(out, b, 16);
}

/** Looks hints up sixteen letters at a time. A cell's high bytes are letter 0, which has none. */
function addHints(letter: i32, places: i32, planes: usize, out: usize): void {
  const row = hints + (letter << 8);
  const sixteen = i8x16.splat(16);
  for (let rest = places; rest; rest &= rest - 1) {
    const i = ctz(rest);
    const value = v128.load(PLACE_VALUES + (i << 5));
    for (let at: usize = 0; at < TILE; at += 16) {
      let guessed = v128.load(planes + i * TILE + at);
      let codes = splat(0);
      for (let from = 0; from <= letterCount; from += 16) {
        codes = v128.or(codes, i8x16.swizzle(v128.load(row + from), guessed));
        guessed = i8x16.sub(guessed, sixteen);
      }
      v128.store(out + at, add(v128.load(out + at), multiply(add(codes, codes), value)));
    }
  }
}
