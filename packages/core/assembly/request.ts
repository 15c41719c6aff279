// ../src/solver/engine/simd.ts writes each request into the exchange, as doubles.

import { resume } from "./clock";
import { DEMANDS_BYTES } from "./demands";
import { SLOTS, wordCount } from "./lexicon";
import { Node, newNode, View } from "./node";
import { forgetRanks } from "./sieve";
import { release, setInt, stackTop, take } from "./stack";
import { viewOfGuesses, wholeView } from "./view";

/** Doubles in a request besides its candidates, their weights and boards, and guesses. */
const REQUEST_ROOM = 1024;

export let whole = changetype<View>(0);
export let exchange: usize = 0;
let cursor: usize = 0;
/** Where the stack stands between requests. */
let bottom: usize = 0;

/** Nothing that is taken after this outlasts a request. */
export function reserveExchange(): void {
  whole = wholeView();
  exchange = take((4 * wordCount + REQUEST_ROOM) << 3);
  bottom = stackTop();
}

export function next(): f64 {
  cursor += 8;
  return load<f64>(cursor - 8);
}

/** Every request begins with a position: its size, guesses left, demands and candidates. */
export function readPosition(): Node {
  release(bottom);
  resume();
  forgetRanks();
  cursor = exchange;
  const size = i32(next());
  const left = i32(next());
  const demands = next() ? take(DEMANDS_BYTES) : 0;
  for (let i = 0; i < 2 * SLOTS && demands; i++) store<u16>(demands + (i << 1), i32(next()));
  const rows = take(size << 2);
  for (let i = 0; i < size; i++) setInt(rows, i, i32(next()));
  return newNode(whole, rows, size, left, demands);
}

/** Reads the guesses that a node is to be measured against. None stands for all. */
export function readGuesses(node: Node): void {
  const count = i32(next());
  const guesses = take(count << 2);
  for (let i = 0; i < count; i++) setInt(guesses, i, i32(next()));
  if (count > 0) node.view = viewOfGuesses(guesses, count);
}
