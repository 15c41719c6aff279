// The boards of a request. Every board has seen every guess, so any two have the same candidates
// or none in common. Hints given for only some boards break that, and the bounds with it.

import { CELL, loadCell } from "../cells";
import { patternCount, patternOf, scramble } from "../lexicon";
import { doubleAt, intAt, longAt, setInt, setLong, take } from "../stack";
import { counters } from "../tally";
import { viewOfGuesses } from "../view";
import { Spot } from "../weighted/spot";
import { columnIn, newTable, Table } from "./table";

export const MAX_BOARDS = 8;
const MAX_TABLE_BYTES: u64 = ASC_CHECKED ? 1 << 10 : 32 << 20;

/** One board's candidates. */
@unmanaged
export class Board {
  /** Rows of the request's candidates, heaviest first. */
  rows: usize;
  size: i32;
  weight: f64;
  /** The chance of its likeliest candidate. */
  likeliest: f64;
  key: u64;
}

/** The boards that are still open, and the guesses left. Below 0, the game is lost but goes on. */
@unmanaged
export class Boards {
  count: i32;
  left: i32;
  /** Only a bound is wanted, in which any probe is taken to tell everything. */
  isRelaxed: bool;
}

/** Where the addresses of its boards follow a `Boards`. */
const BOARDS_AT: usize = 12;

/** The candidates of all boards, heaviest first. A row is a place in this list. */
export let rowWords: usize = 0;
export let rowCount = 0;
let rowWeights: usize = 0;
let rowKeys: usize = 0;
/** The pattern of each candidate against each, unless that is too large. */
let table: Table | null = null;

export function setRows(spot: Spot): void {
  rowWords = spot.node.rows;
  rowCount = spot.node.size;
  rowWeights = spot.weights;
  rowKeys = take(rowCount << 3);
  for (let row = 0; row < rowCount; row++) {
    setLong(rowKeys, row, scramble(scramble(intAt(rowWords, row)) + u64(weightAt(row))));
  }
  const fits = u64(rowCount) * rowCount * CELL <= MAX_TABLE_BYTES;
  table = fits ? newTable(viewOfGuesses(rowWords, rowCount), rowWords, rowCount) : null;
}

export function weightAt(row: i32): f64 {
  return doubleAt(rowWeights, row);
}

/** Where the patterns of a candidate, as a guess, begin. 0 if they are in no table. */
export function patternsOf(row: i32): usize {
  const own = table;
  return own ? columnIn(own, row) : 0;
}

/** For a guess that is in no table. The hot loops read a table themselves, to save the call. */
export function patternOfRow(word: i32, row: i32): i32 {
  return patternOf(word, intAt(rowWords, row));
}

export function newBoards(left: i32): Boards {
  const boards = changetype<Boards>(take(BOARDS_AT + (MAX_BOARDS << 2)));
  boards.count = 0;
  boards.left = left;
  boards.isRelaxed = false;
  return boards;
}

export function boardAt(boards: Boards, i: i32): Board {
  return changetype<Board>(intAt(changetype<usize>(boards) + BOARDS_AT, i));
}

export function setBoard(boards: Boards, i: i32, board: Board): void {
  setInt(changetype<usize>(boards) + BOARDS_AT, i, changetype<i32>(board));
}

export function newBoard(room: i32): Board {
  const board = changetype<Board>(take(offsetof<Board>() + (room << 2)));
  board.rows = changetype<usize>(board) + offsetof<Board>();
  board.size = 0;
  return board;
}

/** Works out the rest of a board from its rows. */
export function measure(board: Board): void {
  let weight: f64 = 0;
  let key: u64 = 0;
  for (let i = 0; i < board.size; i++) {
    weight += weightAt(intAt(board.rows, i));
    key += longAt(rowKeys, intAt(board.rows, i));
  }
  board.weight = weight;
  board.likeliest = weightAt(intAt(board.rows, 0)) / weight;
  board.key = key;
}

/** The boards that a guess can turn one board into, side by side. */
@unmanaged
export class Groups {
  count: i32;
  /** The group in which the guess is the answer, or -1. */
  won: i32;
  boards: usize;
}

export function groupAt(groups: Groups, i: i32): Board {
  return changetype<Board>(groups.boards + i * offsetof<Board>());
}

export function groupsOf(board: Board, word: i32, patterns: usize): Groups {
  const size = board.size;
  const groups = changetype<Groups>(take(16 + size * (offsetof<Board>() + 8)));
  groups.boards = changetype<usize>(groups) + 16;
  const shown = groups.boards + size * offsetof<Board>();
  let count = 0;
  for (let i = 0; i < size; i++) {
    const row = intAt(board.rows, i);
    const pattern = patterns ? loadCell(patterns + row * CELL) : patternOfRow(word, row);
    setInt(shown, i, pattern);
    // A counter holds its group's number, plus 1.
    if (!intAt(counters, pattern)) {
      groupAt(groups, count).size = 0;
      setInt(counters, pattern, ++count);
    }
    groupAt(groups, intAt(counters, pattern) - 1).size++;
  }
  groups.count = count;
  groups.won = intAt(counters, patternCount - 1) - 1;
  for (let i = 0, rows = shown + (size << 2); i < count; i++) {
    const group = groupAt(groups, i);
    group.rows = rows;
    rows += group.size << 2;
    group.size = 0;
  }
  for (let i = 0; i < size; i++) {
    const group = groupAt(groups, intAt(counters, intAt(shown, i)) - 1);
    setInt(group.rows, group.size++, intAt(board.rows, i));
  }
  for (let i = 0; i < size; i++) setInt(counters, intAt(shown, i), 0);
  for (let i = 0; i < count; i++) measure(groupAt(groups, i));
  return groups;
}

/** The row of a word that is certain on some board, or -1. */
export function certainRow(boards: Boards): i32 {
  for (let i = 0; i < boards.count; i++) {
    if (boardAt(boards, i).size === 1) return intAt(boardAt(boards, i).rows, 0);
  }
  return -1;
}

/** Whether an earlier board has the same candidates. */
export function isRepeat(boards: Boards, i: i32): bool {
  const first = intAt(boardAt(boards, i).rows, 0);
  for (let j = 0; j < i; j++) if (intAt(boardAt(boards, j).rows, 0) === first) return true;
  return false;
}

/** The chance that one of a board's candidates is the answer on no board. */
export function missChance(boards: Boards, board: Board, row: i32): f64 {
  const first = intAt(board.rows, 0);
  const onOne = 1 - weightAt(row) / board.weight;
  let chance: f64 = 1;
  for (let i = 0; i < boards.count; i++) {
    if (intAt(boardAt(boards, i).rows, 0) === first) chance *= onOne;
  }
  return chance;
}
