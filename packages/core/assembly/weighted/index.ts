// Requests about positions whose candidates have weights, which follow the position.

import { stopped } from "../clock";
import { emit } from "../host";
import { EXACT } from "../node";
import { exchange, next, readGuesses, readPosition, whole } from "../request";
import { setDouble, take } from "../stack";
import { shortcuts } from "../width";
import { reserveWeightedCache } from "./cache";
import { majorOf, minorOf, setPrice } from "./cost";
import { informColumns } from "./information";
import { reserveWeightedMoves, surveyMoves } from "./moves";
import { MAX_GLANCE, solve, tryGuess } from "./search";
import { firstSpot, narrowSpot, newSpot, Spot } from "./spot";
import { emitStrategy } from "./strategy";

export function reserveWeighted(): void {
  reserveWeightedCache();
  reserveWeightedMoves();
}

/** Reads the price of a guess and of a loss, then a weight for each candidate. */
function readWeights(size: i32): usize {
  setPrice(next(), next());
  const weights = take(size << 3);
  for (let i = 0; i < size; i++) setDouble(weights, i, next());
  return weights;
}

export function readSpot(): Spot {
  const node = readPosition();
  return firstSpot(node, readWeights(node.size));
}

/** Reads guesses (none for all). Leaves the information that each gives in the exchange. */
export function inform(): void {
  const node = readPosition();
  const weights = readWeights(node.size);
  readGuesses(node);
  informColumns(node, weights, exchange);
}

/** Leaves two numbers for every word in the exchange. */
export function survey(): void {
  surveyMoves(readSpot(), exchange);
}

/** As `search` in ../index.ts. */
export function weightedSearch(): void {
  const root = readSpot();
  for (let tasks = i32(next()); tasks > 0; tasks--) {
    const guess = i32(next());
    const major = next();
    const bar = f64x2(major, next());
    const width = i32(min(next(), EXACT));
    if (guess >= 0 && root.node.view === whole && root.node.size > MAX_GLANCE) narrowSpot(root);
    const spot = newSpot(root.node, root.weights, root.reach);
    const before = shortcuts;
    const cost = guess < 0 ? solve(spot, bar, width) : tryGuess(spot, guess, -1, bar, width);
    if (stopped) return;
    emit(majorOf(cost));
    emit(minorOf(cost));
    emit(f64(shortcuts === before));
  }
}

/** As `strategy` in ../index.ts. */
export function weightedStrategy(): void {
  const spot = readSpot();
  emitStrategy(spot, next() !== 0);
}
