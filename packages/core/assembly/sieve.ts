// Finds the guess that makes the most groups, while counting the groups of few. docs/solver.md has
// the two ceilings that rule the others out: by a guess's tiles, and by the request's position.

import { CELL, TILE_COLUMNS } from "./cells";
import { copiesDemanded, placesDemanded } from "./demands";
import { hints, patternCount, scramble, wordCount } from "./lexicon";
import { Node } from "./node";
import { intAt, longAt, release, setInt, setLong, stackTop, take } from "./stack";
import {
  BATCH,
  copyTraits,
  countGroups,
  GROUPS,
  letterOfTrait,
  Marked,
  markTraits,
  placesOfTrait,
  reserveTraits,
  TILE_RECORD,
  TRAITS_BYTES,
  traitCount,
  traitsOf,
} from "./traits";
import { counting, wordOf } from "./view";

const MAX_GROUPS = 243;
/** n × log2(n), in 256ths. */
const N_LOG_N = memory.data((MAX_GROUPS + 1) << 2);
/** More than the rounding in the 21 terms of a comparison. */
const ROUNDING = 16;
/** What a trait scores for meeting hard mode's demands on a letter: more than any entropy. */
const DEMAND_MET = 1 << 24;
/** Words are sifted this many at a time. In between, the number of groups to reach may rise. */
const HANDFUL = 256;
const PASSED = memory.data(HANDFUL << 2, 16);
/** With fewer words than this for each trait, marking every trait is most of a plain scan. */
const MIN_WORDS_PER_TRAIT = ASC_CHECKED ? 0 : 4;

/** With fewer columns, a plain scan is over before the traits are marked. */
const MIN_FILTERED = ASC_CHECKED ? 0 : 300;

let hasSieve = false;
/** Every word, by the groups that it makes in the ranked position, most first. */
let ranked: usize = 0;
let rankedTraits: usize = 0;
let rankedKey: u64 = 0;
/** For each number of groups, how many words make that many or more there. */
const REACHING = memory.data((MAX_GROUPS + 1) << 2);
/** The most groups that a word makes in the request's position. 0 unless that is the ranked one. */
export let mostGroups = 0;

export function reserveSieve(): void {
  if (CELL !== 1 || hints) return;
  reserveTraits();
  hasSieve = traitCount * MIN_WORDS_PER_TRAIT <= wordCount;
  ranked = take(wordCount << 2);
  rankedTraits = take(wordCount * TRAITS_BYTES);
  for (let n = 1; n <= MAX_GROUPS; n++) setInt(N_LOG_N, n, i32(Math.round(256 * n * Math.log2(n))));
}

/** Where patterns are in a table already, a plain scan of it is quicker. */
export function isSifted(node: Node): bool {
  return CELL === 1 && hasSieve && !node.view.table;
}

/** Call as a request begins: the last one's position need not hold this one's candidates. */
export function forgetRanks(): void {
  mostGroups = 0;
}

/** Counts every word's groups in the request's position. No part of it gives a word more. */
export function rankWords(root: Node): void {
  let key: u64 = 0;
  for (let i = 0; i < root.size; i++) key += scramble(wordOf(root, i));
  if (key !== rankedKey) sortByGroups(root);
  rankedKey = key;
  mostGroups = MAX_GROUPS;
  while (intAt(REACHING, mostGroups) === 0) mostGroups--;
}

function sortByGroups(root: Node): void {
  const mark = stackTop();
  const marked = markTraits(root);
  const groups = take((wordCount + BATCH) << 2);
  for (let word = 0; word < wordCount; word += BATCH) {
    countGroups(marked, counting + (word << 2), min(BATCH, wordCount - word));
    memory.copy(groups + (word << 2), GROUPS, BATCH << 2);
  }
  // A counting sort. Each entry is first where its words begin, and ends as where they end.
  memory.fill(REACHING, 0, (MAX_GROUPS + 1) << 2);
  for (let word = 0; word < wordCount; word++) advance(intAt(groups, word) - 1, 1);
  for (let n = MAX_GROUPS; n > 0; n--) advance(n - 1, intAt(REACHING, n));
  for (let word = 0; word < wordCount; word++) {
    const place = advance(intAt(groups, word), 1);
    setInt(ranked, place, word);
    copyTraits(word, rankedTraits + place * TRAITS_BYTES);
  }
  release(mark);
}

function advance(groups: i32, by: i32): i32 {
  const before = intAt(REACHING, groups);
  setInt(REACHING, groups, before + by);
  return before;
}

@unmanaged
export class Sieve {
  marked: Marked;
  /** For each trait, `DEMAND_MET` or 0, and what a legal word's traits add up to. */
  demandScores: usize;
  demanded: i32;
  /** For each trait, that plus the most entropy that its tiles can have over `fitted` groups. */
  scores: usize;
  fitted: i32;
  /** The last word that was found, and its groups. */
  word: i32;
  groups: i32;
}

export function newSieve(node: Node): Sieve {
  const sieve = changetype<Sieve>(take(offsetof<Sieve>()));
  sieve.marked = markTraits(node);
  sieve.demandScores = take(traitCount << 2);
  sieve.demanded = 0;
  sieve.scores = take(traitCount << 2);
  sieve.fitted = 0;
  memory.fill(sieve.demandScores, 0, traitCount << 2);
  if (node.demands) scoreDemands(sieve, node);
  return sieve;
}

/** A word has one trait for each letter, so it is legal if as many score as for a candidate. */
function scoreDemands(sieve: Sieve, node: Node): void {
  for (let trait = 1; trait < traitCount; trait++) {
    const copies = copiesDemanded(node.demands, letterOfTrait(trait));
    if (copies === 0 || popcnt(placesOfTrait(trait)) < copies) continue;
    if (placesDemanded(node.demands, letterOfTrait(trait)) & ~placesOfTrait(trait)) continue;
    setInt(sieve.demandScores, trait, DEMAND_MET);
  }
  sieve.demanded = scoreOf(sieve.demandScores, traitsOf(wordOf(node, 0)));
}

function scoreOf(scores: usize, traits: usize): i32 {
  return (
    intAt(scores, load<u16>(traits)) +
    intAt(scores, load<u16>(traits, 2)) +
    intAt(scores, load<u16>(traits, 4)) +
    intAt(scores, load<u16>(traits, 6)) +
    intAt(scores, load<u16>(traits, 8))
  );
}

/** Spreads one candidate from each group over a tile's marks, as evenly as their counts allow. */
function fit(sieve: Sieve, groups: i32): void {
  sieve.fitted = groups;
  const scores = sieve.scores;
  const whole = intAt(N_LOG_N, groups);
  const third = groups / 3;
  memory.copy(scores, sieve.demandScores, traitCount << 2);
  const end = sieve.marked.tiles + sieve.marked.tileCount * TILE_RECORD;
  for (let tile = sieve.marked.tiles; tile < end; tile += TILE_RECORD) {
    const trait = load<i32>(tile);
    const a = min(load<i32>(tile, 4), third);
    const b = min(load<i32>(tile, 8), (groups - a) >> 1);
    const entropy = whole - intAt(N_LOG_N, a) - intAt(N_LOG_N, b) - intAt(N_LOG_N, groups - a - b);
    setInt(scores, trait, intAt(scores, trait) + entropy);
  }
}

/** Whether a candidate makes `least` groups or more. If so, the sieve has the one with the most. */
export function siftCandidates(sieve: Sieve, node: Node, least: i32): bool {
  const words = take(node.size << 2);
  const traits = take(node.size * TRAITS_BYTES);
  for (let i = 0; i < node.size; i++) {
    setInt(words, i, wordOf(node, i));
    copyTraits(wordOf(node, i), traits + i * TRAITS_BYTES);
  }
  return sift(sieve, words, traits, node.size, least);
}

/** As `siftCandidates`, for every legal word. */
export function siftWords(sieve: Sieve, least: i32): bool {
  if (mostGroups) return sift(sieve, ranked, rankedTraits, wordCount, least);
  return sift(sieve, counting, traitsOf(0), wordCount, least);
}

function sift(sieve: Sieve, words: usize, traits: usize, count: i32, least: i32): bool {
  const most = min(sieve.marked.size, patternCount);
  const scores = sieve.scores;
  let wanted = least;
  for (let from = 0; wanted <= most; from += HANDFUL) {
    const end = min(from + HANDFUL, words === ranked ? intAt(REACHING, wanted) : count);
    if (from >= end) break;
    if (sieve.fitted !== wanted) fit(sieve, wanted);
    const needed = sieve.demanded + intAt(N_LOG_N, wanted) - ROUNDING;
    let passed = 0;
    for (let i = from, own = traits + from * TRAITS_BYTES; i < end; i++, own += TRAITS_BYTES) {
      setInt(PASSED, passed, i);
      passed += i32(scoreOf(scores, own) >= needed);
    }
    for (let i = 0; i < passed; i++) setInt(PASSED, i, intAt(words, intAt(PASSED, i)));
    for (let first = 0; first < passed && wanted <= most; first += BATCH) {
      const batch = min(BATCH, passed - first);
      countGroups(sieve.marked, PASSED + (first << 2), batch);
      for (let i = 0; i < batch; i++) {
        if (intAt(GROUPS, i) < wanted) continue;
        sieve.word = intAt(PASSED, first + i);
        sieve.groups = intAt(GROUPS, i);
        wanted = sieve.groups + 1;
      }
    }
  }
  return wanted > least;
}

/**
 * For each tile of a node's view, a bit for each column that makes `least` groups or more. It is 0
 * where finding them would not save time.
 */
export function columnsMaking(node: Node, least: i32): usize {
  const view = node.view;
  if (CELL !== 1 || !hasSieve || 4 * least < min(node.size, patternCount >> 1)) return 0;
  if (view.columns < MIN_FILTERED) return 0;
  const masks = take(view.tiles << 3);
  memory.fill(masks, 0, view.tiles << 3);
  if (least > min(node.size, patternCount)) return masks;
  const mark = stackTop();
  const sieve = newSieve(node);
  fit(sieve, least);
  const needed = sieve.demanded + intAt(N_LOG_N, least) - ROUNDING;
  const columns = take((view.columns + 1) << 2);
  let passed = 0;
  for (let column = 0; column < view.columns; column++) {
    setInt(columns, passed, column);
    passed += i32(scoreOf(sieve.scores, traitsOf(intAt(view.columnWords, column))) >= needed);
  }
  const isWorthIt = 2 * passed < view.columns;
  for (let first = 0; first < passed && isWorthIt; first += BATCH) {
    const batch = min(BATCH, passed - first);
    for (let i = 0; i < batch; i++) {
      setInt(PASSED, i, intAt(view.columnWords, intAt(columns, first + i)));
    }
    countGroups(sieve.marked, PASSED, batch);
    for (let i = 0; i < batch; i++) {
      const column = intAt(columns, first + i);
      const bit = i64(intAt(GROUPS, i) >= least) << (column % TILE_COLUMNS);
      setLong(masks, column / TILE_COLUMNS, longAt(masks, column / TILE_COLUMNS) | bit);
    }
  }
  release(mark);
  return isWorthIt ? masks : 0;
}
