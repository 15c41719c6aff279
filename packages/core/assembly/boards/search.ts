// Branch and bound over every combination of the boards' groups. docs/solver.md has the bounds.

import { spend, stopped } from "../clock";
import { append, newHeap, order, pop } from "../heap";
import { scramble } from "../lexicon";
import { whole } from "../request";
import { doubleAt, intAt, release, setDouble, setInt, stackTop, take } from "../stack";
import {
  Boards,
  boardAt,
  certainRow,
  Groups,
  groupAt,
  groupsOf,
  isRepeat,
  MAX_BOARDS,
  missChance,
  newBoards,
  patternsOf,
  rowWords,
  setBoard,
} from "./board";
import { floorOf, priceOfLoss, probeFloor, riskFloor, scoreOf, solveLast, tooDear } from "./cost";
import { listProbes, newProbes, nextProbe, perfectProbe } from "./probes";
import { doubtAfter } from "./quick";

/** What is known of a position: its cost, or else a bar that it is not under. */
@unmanaged
class Known {
  cost: v128;
  key: u64;
  lower: f64;
}

const KNOWN_BITS: u64 = 20;
let known: usize = 0;

export function reserveKnown(): void {
  known = take(offsetof<Known>() << usize(KNOWN_BITS));
}

/** Costs are sums of fractions, so a guess must do better by more than their rounding. */
function justUnder(cost: v128): f64 {
  return scoreOf(cost) * (1 - 1e-14) - 1e-12;
}

/** The cost of a position if that is under the bar. Otherwise it may be `tooDear`. */
export function solve(boards: Boards, bar: f64): v128 {
  let key = scramble(2 * boards.left + i32(boards.isRelaxed));
  let doubtful = 0;
  for (let i = 0; i < boards.count; i++) {
    key += scramble(boardAt(boards, i).key);
    doubtful += i32(boardAt(boards, i).size > 1);
  }
  if (doubtful === 0) return f64x2(0, riskFloor(boards, 0));
  const first = boardAt(boards, 0);
  if (boards.count === 1 && first.size === 2) {
    return f64x2(1 - first.likeliest, riskFloor(boards, 1 - first.likeliest));
  }
  const entry = changetype<Known>(known + usize(key >> (64 - KNOWN_BITS)) * offsetof<Known>());
  if (entry.key === key && entry.lower >= bar) return entry.cost;

  const certain = certainRow(boards);
  let cost: v128;
  if (certain >= 0) cost = tryGuess(boards, intAt(rowWords, certain), patternsOf(certain), bar);
  else if (boards.count === 1 && !boards.isRelaxed && bar > probeFloor(boards)) {
    cost = solveLast(first, boards.left);
  } else cost = bestGuess(boards, bar);
  if (stopped) return tooDear();
  entry.key = key;
  entry.cost = cost;
  entry.lower = scoreOf(cost) < Infinity ? Infinity : bar;
  return cost;
}

function bestGuess(boards: Boards, bar: f64): v128 {
  const mark = stackTop();
  let best = tooDear();
  let toBeat = bar;
  if (boards.isRelaxed && probeFloor(boards) < bar) {
    best = f64x2(1, riskFloor(boards, 1));
    toBeat = justUnder(best);
  }
  let candidates = 0;
  for (let b = 0; b < boards.count; b++) candidates += boardAt(boards, b).size;
  const moves = newHeap(candidates);
  for (let b = 0; b < boards.count; b++) {
    const board = boardAt(boards, b);
    for (let i = 0; i < board.size && !isRepeat(boards, b); i++) {
      const row = intAt(board.rows, i);
      const miss = missChance(boards, board, row);
      if (miss + priceOfLoss() * riskFloor(boards, miss) >= toBeat) break;
      const doubt = doubtAfter(boards, intAt(rowWords, row), patternsOf(row), Infinity);
      append(moves, (i64(1e6 * (miss + doubt)) << 32) | row);
    }
  }
  order(moves);
  const floor = floorOf(boards);
  while (moves.size > 0 && floor < toBeat && !stopped) {
    const row = i32(pop(moves));
    const cost = tryGuess(boards, intAt(rowWords, row), patternsOf(row), toBeat);
    if (scoreOf(cost) >= toBeat) continue;
    best = cost;
    toBeat = justUnder(cost);
  }

  if (probeFloor(boards) < toBeat && !stopped) {
    const probes = newProbes(boards, whole);
    const perfect = perfectProbe(probes);
    if (perfect < 0) listProbes(probes, 1);
    let word = perfect < 0 ? nextProbe(probes) : perfect;
    while (word >= 0) {
      const cost = tryGuess(boards, word, 0, toBeat);
      if (scoreOf(cost) < toBeat) {
        best = cost;
        toBeat = justUnder(cost);
      }
      word = perfect < 0 && probeFloor(boards) < toBeat && !stopped ? nextProbe(probes) : -1;
    }
  }
  release(mark);
  return best;
}

/** Steps through what a guess can show: one group from each board. */
@unmanaged
class Outcomes {
  before: Boards;
  after: Boards;
  groups: usize;
  places: usize;
  /** Before each board, the chance of the groups so far. The last is the outcome's. */
  chances: usize;
}

function groupsAt(outcomes: Outcomes, b: i32): Groups {
  return changetype<Groups>(intAt(outcomes.groups, b));
}

/** Sets `after`, once the places from this board on have changed. Gives its chance. */
function settle(outcomes: Outcomes, from: i32): f64 {
  const before = outcomes.before;
  let open = 0;
  for (let b = 0; b < before.count; b++) {
    const groups = groupsAt(outcomes, b);
    const place = intAt(outcomes.places, b);
    const group = groupAt(groups, place);
    setBoard(outcomes.after, open, group);
    open += i32(place !== groups.won);
    if (b < from) continue;
    const chance = group.weight / boardAt(before, b).weight;
    setDouble(outcomes.chances, b + 1, doubleAt(outcomes.chances, b) * chance);
  }
  outcomes.after.count = open;
  return doubleAt(outcomes.chances, before.count);
}

/** Moves to the next outcome and gives its chance. After the last it gives 0, and starts again. */
function advance(outcomes: Outcomes): f64 {
  spend(1 << 5);
  for (let b = outcomes.before.count - 1; b >= 0; b--) {
    const place = intAt(outcomes.places, b) + 1;
    const isLast = place === groupsAt(outcomes, b).count;
    setInt(outcomes.places, b, isLast ? 0 : place);
    if (!isLast) return settle(outcomes, b);
  }
  return 0;
}

/** As `solve`, for a given first guess. `patterns` is its column in a table, or 0. */
export function tryGuess(boards: Boards, word: i32, patterns: usize, bar: f64): v128 {
  const mark = stackTop();
  const outcomes = changetype<Outcomes>(take(32 + 8 + MAX_BOARDS * 16));
  outcomes.before = boards;
  outcomes.after = newBoards(max(-1, boards.left - 1));
  outcomes.groups = changetype<usize>(outcomes) + 32;
  outcomes.places = outcomes.groups + (MAX_BOARDS << 2);
  outcomes.chances = outcomes.places + (MAX_BOARDS << 2);
  setDouble(outcomes.chances, 0, 1);
  let miss: f64 = 1;
  for (let b = 0; b < boards.count; b++) {
    const groups = groupsOf(boardAt(boards, b), word, patterns);
    if (groups.won >= 0) miss *= 1 - groupAt(groups, groups.won).weight / boardAt(boards, b).weight;
    setInt(outcomes.groups, b, changetype<i32>(groups));
    setInt(outcomes.places, b, 0);
  }
  spend(1 << 9);

  const after = outcomes.after;
  let floor = miss;
  for (let chance = settle(outcomes, 0); chance > 0; chance = advance(outcomes)) {
    floor += chance * floorOf(after);
    if (floor >= bar || stopped) break;
  }
  // The relaxed costs need no scan of the guesses, and refute most.
  const hasRelaxed = bar < Infinity && !boards.isRelaxed;
  after.isRelaxed = true;
  if (hasRelaxed && floor < bar && !stopped) {
    for (let chance = settle(outcomes, 0); chance > 0; chance = advance(outcomes)) {
      const own = floorOf(after);
      floor += chance * (scoreOf(solve(after, own + (bar - floor) / chance)) - own);
      if (floor >= bar || stopped) break;
    }
  }
  let cost = f64x2(miss, 0);
  if (floor < bar && !stopped) {
    for (let chance = settle(outcomes, 0); chance > 0; chance = advance(outcomes)) {
      after.isRelaxed = true;
      const own = hasRelaxed ? scoreOf(solve(after, Infinity)) : floorOf(after);
      if (stopped) break;
      after.isRelaxed = boards.isRelaxed;
      const next = solve(after, own + (bar - floor) / chance);
      floor += chance * (scoreOf(next) - own);
      if (floor >= bar || stopped) break;
      cost = f64x2.add(cost, f64x2.mul(next, f64x2.splat(chance)));
    }
  }
  release(mark);
  return floor < bar && !stopped ? cost : tooDear();
}
