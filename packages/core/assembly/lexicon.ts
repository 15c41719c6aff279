// The word lists, laid out as in ../src/solver/lexicon.ts, which also defines a pattern.

import { take } from "./stack";

export const SLOTS = 8;

export let wordCount = 0;
export let wordLength = 0;
/** Letters count from 1, so tables by letter have one entry more. */
export let letterCount = 0;
export let patternCount = 1;
export let base = 3;
let letters: usize = 0;
/** 0 in a game without hints. */
export let hints: usize = 0;

/** Makes room for the letters, with the hint table straight after them. */
export function reserveLexicon(words: i32, length: i32, alphabet: i32, withHints: bool): usize {
  wordCount = words;
  wordLength = length;
  letterCount = alphabet;
  base = withHints ? 9 : 3;
  for (let i = 0; i < length; i++) patternCount *= base;
  const letterBytes = words * SLOTS * 2;
  letters = take(letterBytes + (withHints ? (alphabet + 1) * 256 : 0));
  if (withHints) hints = letters + letterBytes;
  return letters;
}

export function spellingOf(word: i32): usize {
  return letters + (usize(word) << 4);
}

export function letterAt(spelling: usize, i: i32): i32 {
  return load<u16>(spelling + (usize(i) << 1));
}

/** A bit for each position at which the letter stands. */
export function placesOf(spelling: usize, letter: i32): i32 {
  return i16x8.bitmask(i16x8.eq(v128.load(spelling), i16x8.splat(i16(letter))));
}

export function patternOf(guess: i32, answer: i32): i32 {
  const guessed = spellingOf(guess);
  const actual = spellingOf(answer);
  const correct = i16x8.bitmask(i16x8.eq(v128.load(guessed), v128.load(actual)));
  let unmatched = ~correct;
  let pattern = 0;
  for (let i = 0, place = 1; i < wordLength; i++, place *= base) {
    const letter = letterAt(guessed, i);
    const isCorrect = (correct >> i) & 1;
    const copies = placesOf(actual, letter) & unmatched & (isCorrect - 1);
    unmatched ^= copies & -copies;
    let digit = isCorrect * (base - 1) + i32(copies !== 0);
    if (hints) digit += 2 * i32(load<u8>(hints + (letterAt(actual, i) << 8) + letter));
    pattern += digit * place;
  }
  return pattern;
}

/** SplitMix64's finaliser: unrelated numbers for neighbouring seeds. */
export function scramble(seed: u64): u64 {
  let x = (seed + 1) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  x = (x ^ (x >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
  x = (x ^ (x >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
  return x ^ (x >> 31);
}
