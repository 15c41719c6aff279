// Branch and bound. docs/solver.md says why each bound is sound.

import { recall, remember } from "./cache";
import { checkBounds, checkSifted } from "./checks";
import { spend, spent, stopped } from "./clock";
import { endgameFloor, measureReach } from "./endgame";
import { familyRisks } from "./families";
import { Heap, least, newHeap, pop } from "./heap";
import {
  bestCandidate,
  columnOfMove,
  fillShortlist,
  floorOfMove,
  keepUnder,
  listMoves,
  lowestMove,
  MAX_PAIRWISE,
  siftedMove,
  splitOf,
} from "./moves";
import { EXACT, LOSS, NO_COST, NO_REACH, Node, positionFloor } from "./node";
import { scanShare, searchShare } from "./shares";
import { isSifted, mostGroups } from "./sieve";
import { nodeAt, Split, splitBy } from "./split";
import { intAt, release, stackTop } from "./stack";
import { cheapestStep, newSteps, noteStep } from "./steps";
import { narrowView } from "./view";
import { LIKELY_MOVES, MIN_WIDE, noteShortcut, shortcuts } from "./width";

/** Up to this many candidates, it is worth asking whether one of them settles the position. */
const MAX_GLANCE = 12;
/** From this many candidates, a view of their own repays its making. */
export const MIN_OWN_VIEW = 14;
/** Past this many candidates, estimates are good and tries are dear, so few guesses get one. */
const LARGE = 500;
/** Up to this many candidates, a refutation is too short to gain by sharing it out. */
const MAX_UNSHARED = ASC_CHECKED ? 0 : 60;
/** Past this many candidates, the steps of a refutation in hard mode repay their overhead. */
const MAX_UNSTEPPED = ASC_CHECKED ? 12 : 1000;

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
    const isRefutation = width === EXACT && cost < bar && bar - cost < LOSS >> 1;
    if (isRefutation && node.size > MAX_UNSHARED) {
      if (pass === 1 && mostGroups && isSifted(node)) cost += probeShares(split, bar - cost);
      if (pass === 2 && node.demands && node.size > MAX_UNSTEPPED) {
        cost += improveInSteps(split, bar - cost);
      } else if (pass === 2) cost += improveShares(split, bar - cost);
    }
    // While a loss can be afforded no total is too high, so small groups find the losses first.
    let large = 0;
    let small = split.count - 1;
    while (large <= small && cost < bar && !stopped) {
      const next = nodeAt(split, pass === 2 && bar - cost > LOSS >> 1 ? small-- : large++);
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

/** Scans groups for their shares, the largest first. Gives how far their bounds rose. */
function probeShares(split: Split, wanted: i64): i64 {
  let risen: i64 = 0;
  for (let i = 0; i < split.count && risen < wanted && !stopped; i++) {
    const next = nodeAt(split, i);
    const before = next.lower;
    probe(next, before + scanShare(split, i, wanted - risen));
    risen += next.lower - before;
  }
  return risen;
}

/** Searches groups for their shares, the smallest first. The largest is left to take the rest. */
function improveShares(split: Split, wanted: i64): i64 {
  let risen: i64 = 0;
  for (let i = split.count - 1; i > 0 && risen < wanted && !stopped; i--) {
    const next = nodeAt(split, i);
    const before = next.lower;
    improve(next, before + searchShare(split, i, wanted - risen), EXACT);
    risen += next.lower - before;
  }
  return risen;
}

/** Searches groups a step at a time, the cheapest first. Gives how far their bounds rose. */
function improveInSteps(split: Split, wanted: i64): i64 {
  const steps = newSteps(split);
  let risen: i64 = 0;
  while (risen < wanted && !stopped) {
    const step = cheapestStep(steps, split.count);
    if (!step) break;
    const before = step.node.lower;
    const began = spent;
    improve(step.node, before + min(step.rise, wanted - risen), EXACT);
    risen += step.node.lower - before;
    noteStep(step, began);
  }
  return risen;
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
    const missed = positionFloor(node.size, node.left) + 1;
    // Every other guess misses, so it costs at least one more than a perfect candidate would.
    if (floor <= missed) {
      node.lower = floor;
      node.upper = floor;
      node.guess = intAt(node.view.columnWords, columnOfMove(move));
      return;
    }
    node.lower = max(node.lower, missed);
  }
  recall(node, width);
  if (node.width !== EXACT) noteShortcut();
}

/** Raises the lower bound to the lowest floor of any move, which often proves to be the cost. */
function probe(node: Node, bar: i64): void {
  const toBeat = min(bar, node.upper);
  if (node.scanned || node.lower >= toBeat) return;
  const sifted = isSifted(node);
  spend(i64(sifted ? 8 + (node.size >> 4) : node.size) * node.view.columns);
  const move = sifted ? siftedMove(node, toBeat) : lowestMove(node, toBeat);
  if (ASC_CHECKED && sifted) checkSifted(node, toBeat, move);
  // A sieve that stopped at the bar is cheap to run again for a higher one.
  node.scanned = move >= 0 || !sifted;
  node.lower = max(node.lower, move < 0 ? toBeat : floorOfMove(node, move));
  if (move >= 0 && sifted) tryWord(node, columnOfMove(move), -1, node.lower + 1, EXACT);
  else if (move >= 0) tryColumn(node, columnOfMove(move), node.lower + 1, EXACT);
  remember(node);
}

function tryColumn(node: Node, column: i32, bar: i64, width: i32): void {
  tryWord(node, intAt(node.view.columnWords, column), column, bar, width);
}

function tryWord(node: Node, guess: i32, column: i32, bar: i64, width: i32): void {
  const toBeat = min(bar, node.upper);
  const cost = tryGuess(node, guess, column, toBeat, width);
  if (cost >= toBeat || stopped) return;
  node.upper = cost;
  node.guess = guess;
  if (ASC_CHECKED && width === EXACT) checkBounds(node);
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
  node.reach = min(node.reach, measureReach(node));
  node.lower = max(node.lower, endgameFloor(node.size, node.left, node.reach));
  if (node.lower < min(bar, node.upper)) {
    const isLongEndgame = node.reach !== NO_REACH && node.left > 2 && width >= MIN_WIDE;
    if (isLongEndgame && !node.demands) narrowView(node, true);
    tryMoves(node, bar, width);
  }
  if (!stopped) {
    node.scanned = true;
    node.lower = min(max(node.lower, bar), node.upper);
    if (shortcuts !== before) node.width = width;
  }
  if (ASC_CHECKED) checkBounds(node);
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
  node.lower = max(node.lower, floorOfMove(node, least(moves)));

  if (moves.size > min(width, 4 * LIKELY_MOVES)) {
    const tries = triesFor(node, width);
    const pool = 16 + 8 * tries;
    if (shortlist.size === 0) fillShortlist(node, moves, 0, pool, shortlist);
    tryShortlist(node, shortlist, tries, bar, width);
    const mayLose = min(bar, node.upper) > LOSS && node.left > 2 && isOpen(node, bar);
    const risks = mayLose ? familyRisks(node) : 0;
    if (risks) {
      fillShortlist(node, moves, risks, pool, shortlist);
      tryShortlist(node, shortlist, 1 + (tries >> 1), bar, width);
    }
    keepUnder(node, moves, min(bar, node.upper));
    if (moves.size > width && width !== EXACT && isOpen(node, bar)) {
      noteShortcut();
      return;
    }
  }
  while (moves.size > 0 && isOpen(node, bar)) {
    const move = pop(moves);
    if (floorOfMove(node, move) >= min(bar, node.upper)) break;
    tryColumn(node, columnOfMove(move), bar, width);
  }
}

function triesFor(node: Node, width: i32): i32 {
  if (width === EXACT) return LIKELY_MOVES;
  return node.size > LARGE ? min(width, 2 + (width >> 6)) : width;
}

function tryShortlist(node: Node, shortlist: Heap, tries: i32, bar: i64, width: i32): void {
  for (let tried = 0; tried < tries && shortlist.size > 0 && isOpen(node, bar); tried++) {
    const listed = pop(shortlist);
    while (shortlist.size > 0 && splitOf(least(shortlist)) === splitOf(listed)) pop(shortlist);
    tryColumn(node, columnOfMove(listed), bar, width);
  }
}

/** Whether there is still something to find, and time to find it. */
function isOpen(node: Node, bar: i64): bool {
  return node.lower < min(bar, node.upper) && !stopped;
}
