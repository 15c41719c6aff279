// A strategy that looks one guess ahead, and is quick enough to play thousands of games.

import { add, CELL, equal, largest, loadCell, splat, TILE, TILE_COLUMNS } from "../cells";
import { View } from "../node";
import { intAt, setInt, take } from "../stack";
import {
  Board,
  Boards,
  boardAt,
  MAX_BOARDS,
  missChance,
  patternOfRow,
  patternsOf,
  rowCount,
  rowWords,
  weightAt,
} from "./board";
import { isEven } from "./cost";
import { columnIn, newTable, Table } from "./table";

/** The candidates of each board that are compared. */
const TRIES = 10;
/** A larger board has only two: each takes long to value, and is seldom the best guess. */
const LARGE = 40;
/** A board is passed over if a hit on it is less likely than this share of the likeliest. */
const NEAR = 0.2;
/** The candidates of each board on which the probes are compared, and a guess is valued. */
const MAX_COMPARED = 16;
const MAX_VALUED = 1024;

/** The guess that `chooseQuickly` chose, its patterns, and the chance that it will miss. */
export let quickWord = 0;
export let quickPatterns: usize = 0;
export let quickMiss: f64 = 0;

let probes = changetype<View>(0);
let probeTable = changetype<Table>(0);

/** Sets the guesses that may be played beside the candidates. */
export function setProbes(view: View): void {
  probes = view;
  probeTable = newTable(view, rowWords, rowCount);
}

/** For each pattern, the last count in which it was seen. Wide patterns may share a place. */
const SEEN_MASK = CELL === 1 ? 0xff : 0xffff;
let seen: usize = 0;
let counts = 0;

export function reserveQuick(): void {
  seen = take((SEEN_MASK + 1) << 2);
}

/** What a board's doubt costs in misses. With more boards, their answers settle more of it. */
function doubtWorth(boards: Boards): f64 {
  return 0.1 + 2.2 / boards.count;
}

/**
 * A quick figure for the misses that follow a guess, from each board's doubt: the chance that its
 * next guess would be wrong. It stops counting at `bar`.
 */
export function doubtAfter(boards: Boards, word: i32, patterns: usize, bar: f64): f64 {
  const worth = doubtWorth(boards);
  const table = seen;
  let doubt: f64 = 0;
  for (let b = 0; b < boards.count && doubt < bar; b++) {
    const board = boardAt(boards, b);
    const count = ++counts;
    let heads: f64 = 0;
    for (let at = board.rows, end = at + (min(board.size, MAX_VALUED) << 2); at < end; at += 4) {
      const row = intAt(at, 0);
      const pattern = patterns ? loadCell(patterns + row * CELL) : patternOfRow(word, row);
      heads += weightAt(row) * f64(i32(intAt(table, pattern & SEEN_MASK) !== count));
      setInt(table, pattern & SEEN_MASK, count);
    }
    doubt += worth * (1 - heads / board.weight);
  }
  return doubt;
}

/** Of a few candidates from each board and the best probe, takes the one that promises most. */
export function chooseQuickly(boards: Boards): void {
  let likeliest: f64 = 0;
  for (let b = 0; b < boards.count; b++) likeliest = max(likeliest, boardAt(boards, b).likeliest);
  let least = Infinity;
  for (let b = 0; b < boards.count; b++) {
    const board = boardAt(boards, b);
    if (board.likeliest < NEAR * likeliest) continue;
    const tries = board.size > LARGE ? 2 : min(board.size, TRIES);
    for (let i = 0; i < tries; i++) {
      const row = spreadRow(board, i, tries);
      const miss = missChance(boards, board, row);
      if (miss >= least) break;
      least = consider(boards, intAt(rowWords, row), patternsOf(row), miss, least);
    }
  }
  const column = least > 1 ? bestProbe(boards, (least - 1) / doubtWorth(boards)) : -1;
  if (column < 0) return;
  consider(boards, intAt(probes.columnWords, column), columnIn(probeTable, column), 1, least);
}

/** One of `count` candidates: the heaviest, or some far apart, since neighbours are often alike. */
function spreadRow(board: Board, i: i32, count: i32): i32 {
  return intAt(board.rows, board.size > count && isEven(board) ? (i * board.size) / count : i);
}

function consider(boards: Boards, word: i32, patterns: usize, miss: f64, least: f64): f64 {
  const score = miss + doubtAfter(boards, word, patterns, least - miss);
  if (score >= least) return least;
  quickWord = word;
  quickPatterns = patterns;
  quickMiss = miss;
  return score;
}

/** For each compared candidate: where its patterns are, and its chance. */
const COMPARED = memory.data(MAX_BOARDS * MAX_COMPARED * 8);
const SPARES = memory.data(64, 16);
/** The boards' chances are scaled to add up to this. What is spare must fit a signed byte. */
const SCALE: f64 = 180;
const MAX_SPARE = 127;

/** The column of the probe that leaves the least doubt, a tile at a time. -1 if none is under the bar. */
function bestProbe(boards: Boards, bar: f64): i32 {
  const scale = SCALE / boards.count;
  for (let b = 0, at = COMPARED; b < boards.count; b++) {
    const board = boardAt(boards, b);
    const count = min(board.size, MAX_COMPARED);
    for (let i = 0; i < count; i++, at += 8) {
      const row = spreadRow(board, i, count);
      const chance = isEven(board) ? 1 / f64(count) : weightAt(row) / board.weight;
      setInt(at, 0, row * i32(TILE));
      setInt(at, 1, -i32(scale * chance + 0.5));
    }
  }
  const zero = splat(0);
  let best = -1;
  let room = i32(min(bar * scale + 2, MAX_SPARE));
  for (let tile = 0; tile < probes.tiles && room > 0; tile++) {
    const patterns = probeTable.tiles + tile * rowCount * TILE;
    let spareA = splat(room);
    let spareB = spareA;
    let spareC = spareA;
    let spareD = spareA;
    let isOpen = true;
    for (let b = 0, first = COMPARED; b < boards.count && isOpen; b++) {
      const end = first + (min(boardAt(boards, b).size, MAX_COMPARED) << 3);
      for (let later = first + 8; later < end; later += 8) {
        const row = patterns + intAt(later, 0);
        const a = v128.load(row);
        const b = v128.load(row, 16);
        const c = v128.load(row, 32);
        const d = v128.load(row, 48);
        let clashA = zero;
        let clashB = zero;
        let clashC = zero;
        let clashD = zero;
        for (let earlier = first; earlier < later; earlier += 8) {
          const other = patterns + intAt(earlier, 0);
          clashA = v128.or(clashA, equal(a, v128.load(other)));
          clashB = v128.or(clashB, equal(b, v128.load(other, 16)));
          clashC = v128.or(clashC, equal(c, v128.load(other, 32)));
          clashD = v128.or(clashD, equal(d, v128.load(other, 48)));
        }
        const chance = splat(intAt(later, 1));
        spareA = largest(zero, add(spareA, v128.and(clashA, chance)));
        spareB = largest(zero, add(spareB, v128.and(clashB, chance)));
        spareC = largest(zero, add(spareC, v128.and(clashC, chance)));
        spareD = largest(zero, add(spareD, v128.and(clashD, chance)));
      }
      isOpen = v128.any_true(v128.or(v128.or(spareA, spareB), v128.or(spareC, spareD)));
      first = end;
    }
    if (!isOpen) continue;
    v128.store(SPARES, spareA);
    v128.store(SPARES, spareB, 16);
    v128.store(SPARES, spareC, 32);
    v128.store(SPARES, spareD, 48);
    let most = 0;
    for (let cell = 0; cell < min(TILE_COLUMNS, probes.columns - tile * TILE_COLUMNS); cell++) {
      most = max(most, (loadCell(SPARES + cell * CELL) << 8) | (TILE_COLUMNS - 1 - cell));
    }
    if (most >> 8 === 0) continue;
    room -= most >> 8;
    best = tile * TILE_COLUMNS + TILE_COLUMNS - 1 - (most & 0xff);
  }
  return best;
}
