import { recall } from "./cache";
import { newHeap, pop } from "./heap";
import { emit } from "./host";
import { bestCandidate, columnOfMove, floorOfMove, listMoves } from "./moves";
import { EXACT, NO_COST, Node, positionFloor } from "./node";
import { MIN_OWN_VIEW, solve, tryGuess } from "./search";
import { nodeAt, splitBy } from "./split";
import { intAt, release, stackTop } from "./stack";
import { narrowView, wordOf } from "./view";

/** Emits pairs of an answer and a guess, for every game that goes on from a position. */
export function emitStrategy(node: Node, proved: bool): void {
  const mark = stackTop();
  if (node.size >= MIN_OWN_VIEW && proved) narrowView(node);
  const guess = node.size <= 2 ? wordOf(node, 0) : proved ? firstBest(node) : bestKnown(node);
  for (let i = 0; i < node.size; i++) {
    emit(wordOf(node, i));
    emit(guess);
  }
  const split = splitBy(node, guess, -1, 1, NO_COST);
  for (let i = 0; i < split.count; i++) emitStrategy(nodeAt(split, i), proved);
  release(mark);
}

/** Of the best guesses, the first in the order of moves, whichever one the search came upon. */
function firstBest(node: Node): i32 {
  const bar = solve(node, NO_COST, EXACT) + 1;
  // Within one of the position's floor, a candidate's floor is its cost, and candidates come first.
  if (bar <= positionFloor(node.size, node.left) + 2) {
    const move = bestCandidate(node);
    if (floorOfMove(node, move) < bar) return intAt(node.view.columnWords, columnOfMove(move));
  }
  const moves = newHeap(node.view.columns);
  listMoves(node, bar, moves, newHeap(node.view.columns));
  while (moves.size > 0) {
    const column = columnOfMove(pop(moves));
    const guess = intAt(node.view.columnWords, column);
    if (tryGuess(node, guess, column, bar, EXACT) < bar) return guess;
  }
  return unreachable();
}

function bestKnown(node: Node): i32 {
  recall(node, EXACT);
  if (node.guess < 0) solve(node, NO_COST, 1);
  return node.guess;
}
