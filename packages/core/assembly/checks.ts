// What a build with ASC_CHECKED asserts as it searches. A test runs that build on small lists.

import { patternOf } from "./lexicon";
import { columnOfMove, floorOfMove, lowestMove } from "./moves";
import { clashCost, EXACT, missCost, Node, positionFloor } from "./node";
import { wordOf } from "./view";

/** The sieve's move has the floor that it claims, and a scan of every guess finds the same. */
export function checkSifted(node: Node, bar: i64, move: i64): void {
  const plain = lowestMove(node, bar);
  assert(plain < 0 ? move < 0 : move >= 0 && floorOfMove(node, plain) === floorOfMove(node, move));
  if (move >= 0) assert(floorOfWord(node, columnOfMove(move)) === floorOfMove(node, move));
}

function floorOfWord(node: Node, guess: i32): i64 {
  let floor = positionFloor(node.size, node.left) + missCost(node);
  for (let i = 0; i < node.size; i++) {
    if (wordOf(node, i) === guess) floor -= missCost(node);
    const pattern = patternOf(guess, wordOf(node, i));
    let first = 0;
    while (patternOf(guess, wordOf(node, first)) !== pattern) first++;
    if (first < i) floor += clashCost(node);
  }
  return floor;
}

/** Candidates ascend, and no proved bound is above a cost that a strategy reaches. */
export function checkBounds(node: Node): void {
  for (let i = 1; i < node.size; i++) assert(wordOf(node, i - 1) < wordOf(node, i));
  assert(node.lower >= positionFloor(node.size, node.left));
  assert(node.width !== EXACT || node.lower <= node.upper);
}
