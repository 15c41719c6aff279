import { newHeap, pop } from "../heap";
import { emit } from "../host";
import { columnOfMove } from "../moves";
import { EXACT } from "../node";
import { release, stackTop } from "../stack";
import { wordOf } from "../view";
import { recall } from "./cache";
import { below, justOver, noCost } from "./cost";
import { guessOfMove, scan } from "./moves";
import { MAX_GLANCE, solve, tryGuess } from "./search";
import { splitBy, spotAt } from "./split";
import { narrowSpot, Spot } from "./spot";

/** Emits pairs of an answer and a guess, for every game that goes on from a position. */
export function emitStrategy(spot: Spot, proved: bool): void {
  const mark = stackTop();
  const size = spot.node.size;
  if (size > MAX_GLANCE && proved) narrowSpot(spot);
  const guess = size <= 2 ? wordOf(spot.node, 0) : proved ? firstBest(spot) : bestKnown(spot);
  for (let i = 0; i < size; i++) {
    emit(wordOf(spot.node, i));
    emit(guess);
  }
  const split = splitBy(spot, guess, -1, 1, noCost());
  for (let i = 0; i < split.count; i++) emitStrategy(spotAt(split, i), proved);
  release(mark);
}

/** Of the best guesses, the first in the order of moves, whichever one the search came upon. */
function firstBest(spot: Spot): i32 {
  const bar = justOver(solve(spot, noCost(), EXACT));
  const moves = newHeap(spot.node.view.columns);
  scan(spot, bar, moves);
  while (moves.size > 0) {
    const move = pop(moves);
    const guess = guessOfMove(spot, move);
    if (below(tryGuess(spot, guess, columnOfMove(move), bar, EXACT), bar)) return guess;
  }
  return unreachable();
}

function bestKnown(spot: Spot): i32 {
  recall(spot, EXACT);
  if (spot.guess < 0) solve(spot, noCost(), 1);
  return spot.guess;
}
