import { CELL, loadCell, storeCell, TILE, TILE_COLUMNS } from "../cells";
import { View } from "../node";
import { take } from "../stack";
import { markAll } from "../view";

/**
 * The patterns of some guesses against some words. A game reads one guess against many words, for
 * which tiles are slow, so each column is copied out when it is first wanted.
 */
@unmanaged
export class Table {
  rows: i32;
  tiles: usize;
  columns: usize;
  isCopied: usize;
}

export function newTable(guesses: View, words: usize, rows: i32): Table {
  const table = changetype<Table>(take(offsetof<Table>()));
  table.rows = rows;
  table.tiles = markAll(guesses, words, rows);
  table.columns = take(guesses.columns * rows * CELL);
  table.isCopied = take(guesses.columns);
  memory.fill(table.isCopied, 0, guesses.columns);
  return table;
}

/** The address of a guess's patterns, a cell for each row. */
export function columnIn(table: Table, column: i32): usize {
  const rows = table.rows;
  const to = table.columns + column * rows * CELL;
  if (load<bool>(table.isCopied + column)) return to;
  const from = table.tiles + (column / TILE_COLUMNS) * rows * TILE + (column % TILE_COLUMNS) * CELL;
  for (let row = 0; row < rows; row++) storeCell(to + row * CELL, loadCell(from + row * TILE));
  store<bool>(table.isCopied + column, true);
  return to;
}
