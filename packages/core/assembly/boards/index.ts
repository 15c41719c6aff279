// Requests about several boards. The position's candidates are those of all its boards.

import { stopped } from "../clock";
import { emit } from "../host";
import { wordCount } from "../lexicon";
import { EXACT, newNode } from "../node";
import { next, readGuesses, whole } from "../request";
import { intAt, setInt, take } from "../stack";
import { costOf, guessPrice, majorOf, minorOf, noCost } from "../weighted/cost";
import { readSpot } from "../weighted/index";
import {
  Boards,
  MAX_BOARDS,
  measure,
  newBoard,
  newBoards,
  rowCount,
  rowWords,
  setBoard,
  setRows,
} from "./board";
import { missesOf, priceOfLoss, riskOf } from "./cost";
import { listProbes, newProbes, nextProbe } from "./probes";
import { setProbes } from "./quick";
import { drawGames, sampleGuess } from "./sample";
import { tryGuess } from "./search";

/** Reads a position with weights, the number of boards, and for each word a bit for each of its boards. */
function readBoards(): Boards {
  const spot = readSpot();
  const boards = newBoards(spot.node.left);
  const count = i32(next());
  const boardOf = take(wordCount << 2);
  setRows(spot);
  for (let row = 0; row < rowCount; row++) {
    const pair = i64(next());
    setInt(boardOf, i32(pair >> MAX_BOARDS), i32(pair & ((1 << MAX_BOARDS) - 1)));
  }
  for (; boards.count < count; boards.count++) {
    const board = newBoard(rowCount);
    for (let row = 0; row < rowCount; row++) {
      setInt(board.rows, board.size, row);
      if ((intAt(boardOf, intAt(rowWords, row)) >> boards.count) & 1) board.size++;
    }
    measure(board);
    setBoard(boards, boards.count, board);
  }
  return boards;
}

/**
 * As `search` in ../index.ts, once it has read how many units of a cost make 1, and the probes that
 * sampled games may use. A width that is not exact is a number of games to sample.
 */
export function boardsSearch(): void {
  const boards = readBoards();
  const units = next();
  const probes = newNode(whole, 0, 0, 0, 0);
  readGuesses(probes);
  if (probes.view !== whole) setProbes(probes.view);
  let games = 0;
  let answers: usize = 0;
  for (let tasks = i32(next()); tasks > 0; tasks--) {
    const guess = i32(next());
    const bar = scoreOfBar(next(), next()) / units;
    const width = i32(min(next(), EXACT));
    if (width !== EXACT && width !== games) {
      games = width;
      answers = drawGames(boards, games);
    }
    const found =
      width === EXACT
        ? tryGuess(boards, guess, 0, bar)
        : sampleGuess(boards, guess, answers, games);
    if (stopped) return;
    const total = nearest(missesOf(found) * units);
    const cost = total < Infinity ? costOf(nearest(riskOf(found) * units), total) : noCost();
    emit(majorOf(cost));
    emit(minorOf(cost));
    emit(f64(width === EXACT));
  }
}

/** A bar was rounded to whole units, so it is let out by as much. */
function scoreOfBar(major: f64, minor: f64): f64 {
  if (major >= majorOf(noCost())) return Infinity;
  const lost = guessPrice ? minor : major;
  const score = guessPrice ? major / guessPrice : minor + major * priceOfLoss();
  return score + 1 + (lost > 0 ? priceOfLoss() : 0);
}

/** Reads how many guesses are to be ranked, and among which. Emits those that may be. */
export function boardsRivals(): void {
  const boards = readBoards();
  const top = i32(next());
  const guesses = newNode(whole, 0, 0, 0, 0);
  readGuesses(guesses);
  const probes = newProbes(boards, guesses.view);
  listProbes(probes, top);
  for (let word = nextProbe(probes); word >= 0; word = nextProbe(probes)) emit(word);
}
