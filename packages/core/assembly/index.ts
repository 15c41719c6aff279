// The SIMD engine, in AssemblyScript. ../scripts/generate.js compiles this folder.

import { reserveQuick } from "./boards/quick";
import { reserveKnown } from "./boards/search";
import { reserveCache } from "./cache";
import { TILE_COLUMNS } from "./cells";
import { stopped } from "./clock";
import { emit } from "./host";
import { reserveLexicon } from "./lexicon";
import { prepareMarks } from "./marks";
import { reserveMoves } from "./moves";
import { EXACT, LOSS, NO_COST, newNode } from "./node";
import { exchange, next, readGuesses, readPosition, reserveExchange, whole } from "./request";
import { MIN_OWN_VIEW, solve, tryGuess } from "./search";
import { isSifted, rankWords, reserveSieve } from "./sieve";
import { longAt, setLong, take } from "./stack";
import { emitStrategy } from "./strategy";
import { newReader, readTile, reserveCounters, SUMS, weighTile } from "./tally";
import { markAll, narrowView } from "./view";
import { reserveWeighted } from "./weighted/index";
import { shortcuts } from "./width";

export { boardsRivals, boardsSearch } from "./boards/index";
export { nodes } from "./clock";
export { inform, survey, weightedSearch, weightedStrategy } from "./weighted/index";
export { reserveLexicon };

/** Call once the lexicon is written. Gives the address of the exchange. */
export function start(): usize {
  prepareMarks();
  reserveCounters();
  reserveCache();
  reserveMoves();
  reserveSieve();
  reserveWeighted();
  reserveKnown();
  reserveQuick();
  reserveExchange();
  return exchange;
}

/** Reads a weight for each group size, then guesses (none for all). Leaves sums in the exchange. */
export function weigh(): void {
  const node = readPosition();
  const steps = take(node.size << 3);
  for (let size = 0, weight = i64(next()); size < node.size; size++) {
    const step = i64(next()) - weight;
    setLong(steps, size, step);
    weight += step;
  }
  readGuesses(node);
  const reader = newReader(node);
  for (let tile = 0; tile < node.view.tiles; tile++) {
    weighTile(reader, readTile(reader, tile), steps, u64.MAX_VALUE);
    for (let cell = 0; cell < TILE_COLUMNS; cell++) {
      store<f64>(exchange + ((tile * TILE_COLUMNS + cell) << 3), f64(longAt(SUMS, cell)));
    }
  }
}

/**
 * Reads tasks. Emits a cost, and whether it is exact, for each that ends before time is up.
 * Costs come and go in two parts: the losses, then the total.
 */
export function search(): void {
  const root = readPosition();
  for (let tasks = i32(next()); tasks > 0; tasks--) {
    const guess = i32(next());
    const bar = i64(min(next() * f64(LOSS) + next(), f64(NO_COST)));
    const width = i32(min(next(), EXACT));
    if (guess >= 0 && root.view === whole && root.size >= MIN_OWN_VIEW) {
      narrowView(root);
      if (isSifted(root)) rankWords(root);
    }
    const node = newNode(root.view, root.rows, root.size, root.left, root.demands);
    const before = shortcuts;
    const cost = guess < 0 ? solve(node, bar, width) : tryGuess(node, guess, -1, bar, width);
    if (stopped) return;
    emit(f64(cost / LOSS));
    emit(f64(cost % LOSS));
    emit(f64(shortcuts === before));
  }
}

/** Reads whether the position is proved. */
export function strategy(): void {
  const node = readPosition();
  emitStrategy(node, next() !== 0);
}

/** Makes the pattern of every word against each candidate, and gives the table's address. */
export function mark(): usize {
  const node = readPosition();
  return markAll(whole, node.rows, node.size);
}
