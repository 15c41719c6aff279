import { append, newHeap, order, pop } from "../heap";
import { wordCount } from "../lexicon";
import { EXACT, NO_REACH, Node, newNode } from "../node";
import { doubleAt, intAt, release, setDouble, setInt, stackTop, take } from "../stack";
import { narrowView, wordOf } from "../view";
import { costOf, noCost } from "./cost";

/** A position with weights, and what is known of its cost. The rest is as in a `Node`. */
@unmanaged
export class Spot {
  lower: v128;
  upper: v128;
  total: f64;
  key: u64;
  /** Its rows are in order of weight, heaviest first, so the first of any group is its heaviest. */
  node: Node;
  weights: usize;
  reach: i32;
  guess: i32;
  width: i32;
  scanned: bool;
  slot: usize;
}

const PLACE_BITS: i64 = 18;
const PLACE_MASK: i64 = (1 << PLACE_BITS) - 1;

/** By word, for the candidates of the request in hand. */
export let wordWeights: usize = 0;

export function newSpot(node: Node, weights: usize, reach: i32): Spot {
  const spot = changetype<Spot>(take(offsetof<Spot>()));
  let total: f64 = 0;
  for (let i = 0; i < node.size; i++) total += doubleAt(weights, i);
  spot.node = node;
  spot.weights = weights;
  spot.total = total;
  spot.reach = reach;
  spot.guess = -1;
  spot.width = EXACT;
  spot.scanned = false;
  spot.lower = endgameFloor(spot);
  spot.upper = noCost();
  return spot;
}

/** The first position of a request. `weights` are in the order of the node's rows. */
export function firstSpot(node: Node, weights: usize): Spot {
  wordWeights = take(wordCount << 3);
  const rows = take(node.size << 2);
  const sorted = take(node.size << 3);
  const heap = newHeap(node.size);
  for (let i = 0; i < node.size; i++) {
    setDouble(wordWeights, wordOf(node, i), doubleAt(weights, i));
    append(heap, (-i64(doubleAt(weights, i)) << PLACE_BITS) | i);
  }
  order(heap);
  for (let i = 0; i < node.size; i++) {
    const from = i32(pop(heap) & PLACE_MASK);
    setInt(rows, i, intAt(node.rows, from));
    setDouble(sorted, i, doubleAt(weights, from));
  }
  node.rows = rows;
  return newSpot(node, sorted, NO_REACH);
}

/** `narrowView`, which takes ascending rows. The spot gets a new node, and the old one stands. */
export function narrowSpot(spot: Spot, bySplit: bool = false): void {
  const old = spot.node;
  const ascending = take(old.size << 2);
  const rows = take(old.size << 2);
  const mark = stackTop();
  const heap = newHeap(old.size);
  for (let i = 0; i < old.size; i++) append(heap, (i64(intAt(old.rows, i)) << PLACE_BITS) | i);
  order(heap);
  for (let row = 0; row < old.size; row++) {
    const i = i32(pop(heap) & PLACE_MASK);
    setInt(ascending, row, intAt(old.rows, i));
    setInt(rows, i, row);
  }
  release(mark);
  spot.node = newNode(old.view, ascending, old.size, old.left, old.demands);
  narrowView(spot.node, bySplit);
  spot.node.rows = rows;
}

export function heaviest(spot: Spot): f64 {
  return doubleAt(spot.weights, 0);
}

/**
 * The least that a guess can cost. `hit` is its own weight, if it is a candidate. `clash` is the
 * weight of the candidates that are not the heaviest of their group, and so need two more guesses.
 */
export function guessFloor(spot: Spot, clash: f64, hit: f64): v128 {
  const left = spot.node.left;
  const lost = left === 2 ? clash : left === 1 ? spot.total - hit : 0;
  return costOf(lost, 2 * spot.total + clash - hit);
}

/** As the unweighted one. The words that are still unfound weigh at least what the lightest do. */
export function endgameFloor(spot: Spot): v128 {
  const size = spot.node.size;
  let floor = guessFloor(spot, 0, heaviest(spot));
  for (let turn = 2, found = spot.reach + 1; found < size; turn++, found += spot.reach) {
    let unfound: f64 = 0;
    for (let i = found; i < size; i++) unfound += doubleAt(spot.weights, i);
    floor = f64x2.add(floor, costOf(turn === spot.node.left ? unfound : 0, unfound));
  }
  return floor;
}
