// Branch and bound. docs/solver.md says why each bound is sound.

import { recall, remember } from "./cache";
import { least, newHeap, pop } from "./heap";
import { timeUp } from "./host";
import {
  bestCandidate,
  columnOfMove,
  estimateOf,
  floorOfMove,
  keepUnder,
  listMoves,
  lowestMove,
  MAX_PAIRWISE,
  shortlistLowest,
} from "./moves";
import { EXACT, NO_COST, Node } from "./node";
import { nodeAt, splitBy } from "./split";
import { intAt, release, stackTop } from "./stack";
import { narrowView } from "./view";

/** Up to this many candidates, it is worth asking whether one of them settles the position. */
const MAX_GLANCE = 12;
/** From this many candidates, a view of their own repays its making. */
export const MIN_OWN_VIEW = 14;
/** An exact search first tries this many moves by estimate, to lower the bar for the rest. */
const LIKELY_MOVES = 3;
const WORK_BETWEEN_CLOCKS = 1 << 20;

/** Once set, every result is void until the next `resume`. */
export let stopped = false;
/** Counts the times that the width kept a guess from being tried. */
export let shortcuts = 0;
let work: i64 = 0;

export function resume(): void {
  stopped = false;
}

function spend(amount: i64): void {
  work += amount;
  if (work < WORK_BETWEEN_CLOCKS) return;
  work = 0;
  if (timeUp()) stopped = true;
}

/** The cost of a position if that is under the bar, or else a bound that is not. */
export function solve(node: Node, bar: i64, width: i32): i64 {
  if (node.size <= 2) return node.lower;
  lookUp(node, width);
  if (node.size <= MAX_GLANCE) probe(node, bar);
  improve(node, bar, width);
  return node.lower;
}

/** As `solve`, for a given first guess. Cheap bounds on all its groups come before dear ones. */
export function tryGuess(node: Node, guess: i32, column: i32, bar: i64, width: i32): i64 {
  const mark = stackTop();
  const split = splitBy(node, guess, column, 3, bar);
  let cost = split.floor;
  spend(node.size << 6);
  for (let pass = 0; pass < 3; pass++) {
    for (let i = 0; i < split.count && cost < bar && !stopped; i++) {
      const next = nodeAt(split, i);
      const others = cost - next.lower;
      if (pass === 0) lookUp(next, width);
      else if (pass === 2) improve(next, bar - others, width);
      else if (isWorthProbing(next, bar, width)) probe(next, bar - others);
      cost = others + next.lower;
    }
  }
  release(mark);
  return cost;
}

function isWorthProbing(node: Node, bar: i64, width: i32): bool {
  if (node.size <= MAX_GLANCE) return true;
  return bar < NO_COST >> 1 && (width === EXACT || node.size <= MAX_PAIRWISE);
}

/** Bounds that need no scan of the guesses: the candidates' own splits, and the cache. */
function lookUp(node: Node, width: i32): void {
  if (node.size <= MAX_GLANCE) {
    const move = bestCandidate(node);
    const floor = floorOfMove(node, move);
    // Every other guess misses, so it costs at least one more than a perfect candidate would.
    if (floor <= node.lower + 1) {
      node.lower = floor;
      node.upper = floor;
      node.guess = intAt(node.view.columnWords, columnOfMove(move));
      return;
    }
    node.lower++;
  }
  recall(node, width);
  if (node.width !== EXACT) shortcuts++;
}

/** Raises the lower bound to the lowest floor of any move, which often proves to be the cost. */
function probe(node: Node, bar: i64): void {
  const toBeat = min(bar, node.upper);
  if (node.scanned || node.lower >= toBeat) return;
  spend(i64(node.size) * node.view.columns);
  const move = lowestMove(node, toBeat);
  node.scanned = true;
  node.lower = move < 0 ? toBeat : floorOfMove(node, move);
  if (move >= 0) tryColumn(node, columnOfMove(move), node.lower + 1, EXACT);
  remember(node);
}

function tryColumn(node: Node, column: i32, bar: i64, width: i32): void {
  const guess = intAt(node.view.columnWords, column);
  const toBeat = min(bar, node.upper);
  const cost = tryGuess(node, guess, column, toBeat, width);
  if (cost >= toBeat || stopped) return;
  node.upper = cost;
  node.guess = guess;
}

/** Searches until the lower bound meets the upper one or the bar. */
function improve(node: Node, bar: i64, width: i32): void {
  if (node.lower >= min(bar, node.upper)) return;
  const mark = stackTop();
  const view = node.view;
  const rows = node.rows;
  const before = shortcuts;
  if (node.size >= MIN_OWN_VIEW) narrowView(node);
  spend(i64(node.size) * node.view.columns);
  tryMoves(node, bar, width);
  if (!stopped) {
    node.lower = min(bar, node.upper);
    if (shortcuts !== before) node.width = width;
  }
  remember(node);
  node.view = view;
  node.rows = rows;
  release(mark);
}

function tryMoves(node: Node, bar: i64, width: i32): void {
  const moves = newHeap(node.view.columns);
  const shortlist = newHeap(node.view.columns);
  listMoves(node, min(bar, node.upper), moves, shortlist);
  if (moves.size === 0) return;
  const floor = max(node.lower, floorOfMove(node, least(moves)));

  if (moves.size > min(width, 4 * LIKELY_MOVES)) {
    let tries = width === EXACT ? LIKELY_MOVES : width;
    if (shortlist.size === 0) shortlistLowest(node, moves, 16 + 8 * tries, shortlist);
    let last: i64 = -1;
    while (tries > 0 && shortlist.size > 0 && floor < min(bar, node.upper) && !stopped) {
      const listed = pop(shortlist);
      // Equal estimates nearly always mean equal splits.
      if (estimateOf(listed) === last) continue;
      last = estimateOf(listed);
      tryColumn(node, columnOfMove(listed), bar, width);
      tries--;
    }
    keepUnder(node, moves, min(bar, node.upper));
    if (moves.size > width && width !== EXACT && floor < min(bar, node.upper)) {
      shortcuts++;
      return;
    }
  }
  while (moves.size > 0 && !stopped) {
    const move = pop(moves);
    if (max(floor, floorOfMove(node, move)) >= min(bar, node.upper)) break;
    tryColumn(node, columnOfMove(move), bar, width);
  }
}
