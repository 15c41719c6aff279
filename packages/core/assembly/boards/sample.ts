// Estimates a guess by playing sampled games to their end with a quick strategy. Every guess meets
// the same games, so that their differences are far surer than their values.

import { CELL, loadCell } from "../cells";
import { spend, stopped } from "../clock";
import { scramble } from "../lexicon";
import { doubleAt, intAt, release, setDouble, setInt, stackTop, take } from "../stack";
import {
  Board,
  Boards,
  boardAt,
  certainRow,
  groupAt,
  groupsOf,
  MAX_BOARDS,
  measure,
  newBoard,
  newBoards,
  patternOfRow,
  patternsOf,
  rowCount,
  rowWords,
  setBoard,
  weightAt,
} from "./board";
import { chooseQuickly, quickMiss, quickPatterns, quickWord } from "./quick";
import { solve } from "./search";

/** Up to this many combinations of answers, the rest of a game is solved and not played. */
const MAX_SOLVED = 4;
/** Multiples of their square roots cover the boards' answers evenly, alone and together. */
const PRIMES = memory.data<u8>([2, 3, 5, 7, 11, 13, 17, 19]);

/** For each game, the row of each board's answer. Another number of games gives other games. */
export function drawGames(boards: Boards, games: i32): usize {
  const answers = take((games * boards.count) << 2);
  const sums = take(rowCount << 3);
  for (let b = 0; b < boards.count; b++) {
    const board = boardAt(boards, b);
    for (let i = 0, sum: f64 = 0; i < board.size; i++) {
      sum += weightAt(intAt(board.rows, i));
      setDouble(sums, i, sum / board.weight);
    }
    const step = sqrt(f64(load<u8>(PRIMES + b)));
    let share = f64(scramble(games * MAX_BOARDS + b) >> 40) / f64(1 << 24);
    for (let game = 0; game < games; game++) {
      share += step;
      share -= floor(share);
      let at = 0;
      for (let span = board.size; span > 1; span -= span >> 1) {
        at += doubleAt(sums, at + (span >> 1) - 1) <= share ? span >> 1 : 0;
      }
      setInt(answers, game * boards.count + b, intAt(board.rows, at));
    }
  }
  return answers;
}

/** In the game being played: each open board's answer, and the room for its rows. */
const ANSWERS = memory.data(MAX_BOARDS << 2);
const ROOMS = memory.data(MAX_BOARDS << 2);

/** The mean cost of a guess over the games that `drawGames` gave. */
export function sampleGuess(boards: Boards, word: i32, answers: usize, games: i32): v128 {
  const mark = stackTop();
  // By board too, since two boards may share only some of their candidates.
  const groupOfRow = take((boards.count * rowCount) << 2);
  const rooms = take(MAX_BOARDS << 2);
  const open = newBoards(0);
  let miss: f64 = 1;
  for (let b = 0; b < boards.count; b++) {
    const board = boardAt(boards, b);
    const groups = groupsOf(board, word, 0);
    if (groups.won >= 0) miss *= 1 - groupAt(groups, groups.won).weight / board.weight;
    for (let g = 0; g < groups.count; g++) {
      const group = groupAt(groups, g);
      const address = g === groups.won ? 0 : changetype<i32>(group);
      for (let i = 0; i < group.size; i++)
        setInt(groupOfRow, b * rowCount + intAt(group.rows, i), address);
    }
    setInt(rooms, b, changetype<i32>(newBoard(board.size)));
  }
  let sum = f64x2(0, 0);
  for (let game = 0; game < games && !stopped; game++) {
    open.count = 0;
    open.left = boards.left - 1;
    for (let b = 0; b < boards.count; b++) {
      const answer = intAt(answers, game * boards.count + b);
      if (!intAt(groupOfRow, b * rowCount + answer)) continue;
      setInt(ANSWERS, open.count, answer);
      setInt(ROOMS, open.count, intAt(rooms, b));
      setBoard(open, open.count++, changetype<Board>(intAt(groupOfRow, b * rowCount + answer)));
    }
    sum = f64x2.add(sum, playOn(open));
    spend(1000 + (rowCount << 2));
  }
  release(mark);
  return f64x2.add(f64x2(miss, 0), f64x2.div(sum, f64x2.splat(f64(games))));
}

/** Counts each guess's chance of a miss, and not whether it did: the mean is the same, but surer. */
function playOn(boards: Boards): v128 {
  let misses: f64 = 0;
  while (boards.count > 0) {
    const certain = certainRow(boards);
    if (certain >= 0) {
      play(boards, intAt(rowWords, certain), patternsOf(certain));
      continue;
    }
    let combinations: f64 = 1;
    for (let b = 0; b < boards.count; b++) {
      measure(boardAt(boards, b));
      combinations *= boardAt(boards, b).size;
    }
    if (combinations <= MAX_SOLVED) return f64x2.add(f64x2(misses, 0), solve(boards, Infinity));
    chooseQuickly(boards);
    misses += quickMiss;
    play(boards, quickWord, quickPatterns);
  }
  return f64x2(misses, f64(boards.left < 0));
}

/** Leaves the boards' rows as they are after a guess. They are not measured. */
function play(boards: Boards, word: i32, patterns: usize): void {
  let open = 0;
  for (let b = 0; b < boards.count; b++) {
    const answer = intAt(ANSWERS, b);
    if (intAt(rowWords, answer) === word) continue;
    let board = boardAt(boards, b);
    if (board.size > 1) {
      const room = changetype<Board>(intAt(ROOMS, b));
      const shown = patterns ? loadCell(patterns + answer * CELL) : patternOfRow(word, answer);
      const rows = board.rows;
      let kept = 0;
      for (let i = 0, size = board.size; i < size; i++) {
        const row = intAt(rows, i);
        setInt(room.rows, kept, row);
        const pattern = patterns ? loadCell(patterns + row * CELL) : patternOfRow(word, row);
        kept += i32(pattern === shown);
      }
      room.size = kept;
      board = room;
    }
    setInt(ANSWERS, open, answer);
    setInt(ROOMS, open, intAt(ROOMS, b));
    setBoard(boards, open++, board);
  }
  boards.count = open;
  boards.left--;
}
