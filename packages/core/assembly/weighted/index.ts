// Requests about positions whose candidates have weights. These follow the position.

import { exchange, next, readGuesses, readPosition } from "../request";
import { take } from "../stack";
import { informColumns } from "./information";

/** Reads guesses (none for all). Leaves the information that each gives in the exchange. */
export function inform(): void {
  const node = readPosition();
  const weights = take(node.size << 3);
  let total: f64 = 0;
  for (let i = 0; i < node.size; i++) {
    store<f64>(weights + (i << 3), next());
    total += load<f64>(weights + (i << 3));
  }
  readGuesses(node);
  informColumns(node, weights, total, exchange);
}
