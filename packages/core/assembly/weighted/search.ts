// Branch and bound with weights, on the plan of ../search.ts. docs/solver.md has the bounds.

import { spend, stopped } from "../clock";
import { measureReach } from "../endgame";
import { familyRisks } from "../families";
import { Heap, least, newHeap, pop } from "../heap";
import { columnOfMove, splitOf } from "../moves";
import { EXACT, NO_REACH } from "../node";
import { release, stackTop } from "../stack";
import { LIKELY_MOVES, MIN_WIDE, noteShortcut, shortcuts } from "../width";
import { recall, remember } from "./cache";
import {
  below,
  greater,
  guessPrice,
  justOver,
  lesser,
  majorOf,
  minorOf,
  minus,
  plus,
} from "./cost";
import { bestCandidate, floorOfMove, guessOfMove, keepUnder, largestGroup, scan } from "./moves";
import { splitBy, spotAt } from "./split";
import { endgameFloor, guessFloor, narrowSpot, Spot } from "./spot";

/**
 * Up to this many candidates, it is worth asking whether one of them settles the position.
 * Past it, a view of their own repays its making.
 */
export const MAX_GLANCE = 16;

/** The cost of a position if that is under the bar, or else a bound that is not. */
export function solve(spot: Spot, bar: v128, width: i32): v128 {
  if (spot.node.size <= 2) return spot.lower;
  lookUp(spot, width);
  if (spot.node.size <= MAX_GLANCE) probe(spot, bar);
  improve(spot, bar, width);
  return spot.lower;
}

/** As `solve`, for a given first guess. Cheap bounds on all its groups come before dear ones. */
export function tryGuess(spot: Spot, guess: i32, column: i32, bar: v128, width: i32): v128 {
  const mark = stackTop();
  const split = splitBy(spot, guess, column, 3, bar);
  let cost = split.floor;
  spend(spot.node.size << 6);
  for (let pass = 0; pass < 3; pass++) {
    // While a loss can be afforded no total is too high, so light groups find the losses first.
    let heavy = 0;
    let light = split.count - 1;
    while (heavy <= light && below(cost, bar) && !stopped) {
      const affordsLoss = !guessPrice && majorOf(bar) > majorOf(cost);
      const next = spotAt(split, pass === 2 && affordsLoss ? light-- : heavy++);
      const others = minus(cost, next.lower);
      if (pass === 0) lookUp(next, width);
      else if (pass === 2) improve(next, minus(bar, others), width);
      else if (next.node.size <= MAX_GLANCE || width === EXACT) probe(next, minus(bar, others));
      cost = plus(others, next.lower);
    }
  }
  release(mark);
  return cost;
}

/** Bounds that need no scan of the guesses: the candidates' own splits, and the cache. */
function lookUp(spot: Spot, width: i32): void {
  if (spot.node.size <= MAX_GLANCE) {
    const move = bestCandidate(spot);
    const floor = floorOfMove(spot, move);
    const missed = guessFloor(spot, 0, 0);
    spot.lower = greater(spot.lower, lesser(floor, missed));
    // Groups of two cost their floor, and no guess that misses can do better than `missed`.
    if (largestGroup <= 2 && !below(missed, floor)) {
      spot.upper = floor;
      spot.guess = guessOfMove(spot, move);
      return;
    }
  }
  recall(spot, width);
  if (spot.width !== EXACT) noteShortcut();
}

/** Raises the lower bound to the lowest floor of any move, which often proves to be the cost. */
function probe(spot: Spot, bar: v128): void {
  if (spot.scanned || !isOpen(spot, bar)) return;
  const size = spot.node.size;
  let lowest = lesser(bar, spot.upper);
  let move = size <= MAX_GLANCE ? bestCandidate(spot) : -1;
  if (move >= 0 && below(floorOfMove(spot, move), lowest)) lowest = floorOfMove(spot, move);
  else move = -1;
  if (size > MAX_GLANCE || below(guessFloor(spot, 0, 0), lowest)) {
    spend(i64(size) * spot.node.view.columns);
    const better = scan(spot, lowest);
    if (better >= 0) move = better;
  }
  spot.scanned = true;
  spot.lower = greater(spot.lower, move < 0 ? lowest : floorOfMove(spot, move));
  if (move >= 0 && size <= MAX_GLANCE) tryMove(spot, move, justOver(spot.lower), EXACT);
  remember(spot);
}

function tryMove(spot: Spot, move: i64, bar: v128, width: i32): void {
  const guess = guessOfMove(spot, move);
  const toBeat = lesser(bar, spot.upper);
  const cost = tryGuess(spot, guess, columnOfMove(move), toBeat, width);
  if (!below(cost, toBeat) || stopped) return;
  spot.upper = cost;
  spot.guess = guess;
}

/** Searches until the lower bound meets the upper one or the bar. */
function improve(spot: Spot, bar: v128, width: i32): void {
  if (!isOpen(spot, bar)) return;
  const mark = stackTop();
  const node = spot.node;
  const before = shortcuts;
  // A likely candidate is often best, and sets a bar that few other guesses pass.
  if (node.size <= MAX_GLANCE) tryMove(spot, bestCandidate(spot), bar, width);
  else narrowSpot(spot);
  if (isOpen(spot, bar) && below(guessFloor(spot, 0, 0), lesser(bar, spot.upper))) {
    spend(i64(node.size) * spot.node.view.columns);
    spot.reach = min(spot.reach, measureReach(spot.node));
    spot.lower = greater(spot.lower, endgameFloor(spot));
    const isLongEndgame = spot.reach !== NO_REACH && node.left > 2 && width >= MIN_WIDE;
    if (isLongEndgame && !node.demands && isOpen(spot, bar)) narrowSpot(spot, true);
  }
  if (isOpen(spot, bar)) tryMoves(spot, bar, width);
  if (!stopped) {
    spot.lower = lesser(greater(spot.lower, bar), spot.upper);
    if (shortcuts !== before) spot.width = width;
  }
  remember(spot);
  spot.node = node;
  release(mark);
}

function tryMoves(spot: Spot, bar: v128, width: i32): void {
  const node = spot.node;
  const moves = newHeap(node.view.columns);
  const shortlist = newHeap(node.view.columns);
  const lowest = scan(spot, lesser(bar, spot.upper), moves, shortlist);
  if (lowest < 0) return;
  spot.lower = greater(spot.lower, floorOfMove(spot, lowest));
  // This late, a move's floor holds exactly the weight that it loses.
  if (node.left === 1 || node.left === 2) tryMove(spot, lowest, bar, width);

  if (moves.size > min(width, 4 * LIKELY_MOVES)) {
    const tries = width === EXACT ? LIKELY_MOVES : width;
    tryShortlist(spot, shortlist, tries, bar, width);
    // The lightest words are the ones that get lost, and estimates by weight hardly see them.
    const lost = guessPrice ? minorOf(spot.upper) : majorOf(lesser(bar, spot.upper));
    if (lost > 0 && node.left > 2 && width > 1 && isOpen(spot, bar)) {
      shortlist.size = 0;
      scan(spot, lesser(bar, spot.upper), null, shortlist, 0.5, familyRisks(node));
      tryShortlist(spot, shortlist, 1 + (tries >> 1), bar, width);
    }
    keepUnder(spot, moves, lesser(bar, spot.upper));
    if (moves.size > width && width !== EXACT && isOpen(spot, bar)) {
      noteShortcut();
      return;
    }
  }
  while (moves.size > 0 && isOpen(spot, bar)) {
    const move = pop(moves);
    if (below(floorOfMove(spot, move), lesser(bar, spot.upper))) tryMove(spot, move, bar, width);
  }
}

function tryShortlist(spot: Spot, shortlist: Heap, tries: i32, bar: v128, width: i32): void {
  for (let tried = 0; tried < tries && shortlist.size > 0 && isOpen(spot, bar); tried++) {
    const listed = pop(shortlist);
    while (shortlist.size > 0 && splitOf(least(shortlist)) === splitOf(listed)) pop(shortlist);
    tryMove(spot, listed, bar, width);
  }
}

/** Whether there is still something to find, and time to find it. */
function isOpen(spot: Spot, bar: v128): bool {
  return below(spot.lower, lesser(bar, spot.upper)) && !stopped;
}
