// Entropy, where each candidate has a chance of its own.

import { CELL, loadCell, TILE_COLUMNS } from "../cells";
import { Node } from "../node";
import { doubleAt, intAt, setDouble, setInt, take } from "../stack";
import { counters, newReader, Reader, readTile } from "../tally";

/** As in ../../src/solver/greedy/entropy.ts. */
const UNITS_IN_A_BIT: f64 = 1099511627776;
const TERM_BITS = 13;

/** Writes the information in each column's split, in whole units. */
export function informColumns(node: Node, weights: usize, out: usize): void {
  let total: f64 = 0;
  for (let i = 0; i < node.size; i++) total += doubleAt(weights, i);
  const reader = newReader(node);
  const groups = take((node.size + 1) << 3);
  const shown = take((node.size + 1) << 2);
  memory.fill(groups, 0, (node.size + 1) << 3);
  // The same few weights come up again and again, so each is kept with its term.
  const terms = take(16 << TERM_BITS);
  memory.fill(terms, 0, 16 << TERM_BITS);
  for (let tile = 0; tile < node.view.tiles; tile++) {
    const patterns = readTile(reader, tile);
    const columns = min(TILE_COLUMNS, node.view.columns - tile * TILE_COLUMNS);
    for (let cell = 0; cell < columns; cell++) {
      const count = gather(reader, patterns + cell * CELL, weights, groups, shown);
      const units = sumTerms(groups, shown, count, total, terms);
      setDouble(out, tile * TILE_COLUMNS + cell, units);
    }
  }
}

/** Numbers a column's groups from 1 in the counters, adds up their weights, and counts them. */
function gather(reader: Reader, patterns: usize, weights: usize, groups: usize, shown: usize): i32 {
  const offsets = reader.offsets;
  const table = counters;
  let count = 0;
  for (let i = 0, size = reader.size; i < size; i++) {
    const pattern = loadCell(patterns + intAt(offsets, i));
    const known = intAt(table, pattern);
    setInt(shown, count, pattern);
    count += i32(known === 0);
    const group = select<i32>(known, count, known);
    setInt(table, pattern, group);
    setDouble(groups, group, doubleAt(groups, group) + doubleAt(weights, i));
  }
  return count;
}

/** Adds up the information in the gathered groups, and clears them. */
function sumTerms(groups: usize, shown: usize, count: i32, total: f64, terms: usize): f64 {
  let units: f64 = 0;
  for (let group = 1; group <= count; group++) {
    const weight = doubleAt(groups, group);
    const term = terms + usize((u32(i64(weight)) * 0x9e3779b1) >> (32 - TERM_BITS)) * 16;
    if (load<f64>(term) !== weight) {
      const chance = weight / total;
      store<f64>(term, weight);
      store<f64>(term, nearest(-chance * Math.log2(chance) * UNITS_IN_A_BIT), 8);
    }
    units += load<f64>(term, 8);
    setDouble(groups, group, 0);
    setInt(counters, intAt(shown, group - 1), 0);
  }
  return units;
}
