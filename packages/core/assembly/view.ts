import { CELL, loadCell, storeCell, TILE, TILE_COLUMNS } from "./cells";
import { watch } from "./clock";
import { legalInTile } from "./demands";
import {
  hints,
  letterAt,
  letterCount,
  patternOf,
  scramble,
  spellingOf,
  wordCount,
  wordLength,
} from "./lexicon";
import { featuresOf, markTile } from "./marks";
import { Node, View } from "./node";
import { intAt, longAt, release, setInt, setLong, stackTop, take } from "./stack";
import { hashSplit } from "./tally";

/** A larger table is read too seldom to repay its memory. Checks must reach both sides of this. */
const MAX_TABLE_BYTES: u64 = ASC_CHECKED ? 1 << 10 : 24 << 20;
/** Where games last hundreds of guesses, a table for each turn would use up the memory. */
const MAX_TABLE_ADDRESS: usize = 256 << 20;

/** 0, 1, 2 and so on. */
export let counting: usize = 0;

/** Every word against every word, with no table. */
export function wholeView(): View {
  counting = take(wordCount << 2);
  for (let word = 0; word < wordCount; word++) setInt(counting, word, word);
  return newView(counting, wordCount, counting, wordCount, counting);
}

/** Every word against some guesses, only to be weighed. */
export function viewOfGuesses(guesses: usize, count: i32): View {
  return newView(counting, wordCount, guesses, count, 0);
}

function newView(rowWords: usize, rows: i32, words: usize, columns: i32, own: usize): View {
  const view = changetype<View>(take(offsetof<View>()));
  view.rows = rows;
  view.columns = columns;
  view.tiles = (columns + TILE_COLUMNS - 1) / TILE_COLUMNS;
  view.rowWords = rowWords;
  view.columnWords = words;
  view.rowColumns = own;
  view.planes = take(view.tiles * wordLength * TILE);
  view.table = 0;
  // The columns that pad the last tile have no letters, so they tell no two answers apart.
  memory.fill(planesOf(view, view.tiles - 1), 0, wordLength * TILE);
  for (let column = 0; column < columns; column++) {
    const spelling = spellingOf(intAt(words, column));
    const at = planesOf(view, column / TILE_COLUMNS) + (column % TILE_COLUMNS) * CELL;
    for (let i = 0; i < wordLength; i++) storeCell(at + i * TILE, letterAt(spelling, i));
  }
  return view;
}

export function planesOf(view: View, tile: i32): usize {
  return view.planes + tile * wordLength * TILE;
}

/** A bit for each column of a tile that hard mode allows. */
export function legalColumns(node: Node, tile: i32): u64 {
  if (!node.demands) return u64.MAX_VALUE >> (64 - TILE_COLUMNS);
  return legalInTile(node.demands, planesOf(node.view, tile));
}

export function wordOf(node: Node, candidate: i32): i32 {
  return intAt(node.view.rowWords, intAt(node.rows, candidate));
}

export function columnOf(node: Node, candidate: i32): i32 {
  return intAt(node.view.rowColumns, intAt(node.rows, candidate));
}

/** Writes the pattern of each candidate. `column` is the guess's, or -1 if that is not known. */
export function readPatterns(node: Node, guess: i32, column: i32, out: usize): void {
  const view = node.view;
  const rows = node.rows;
  const size = node.size;
  if (!view.table || column < 0) {
    for (let i = 0; i < size; i++) setInt(out, i, patternOf(guess, wordOf(node, i)));
    return;
  }
  const at =
    view.table + (column / TILE_COLUMNS) * view.rows * TILE + (column % TILE_COLUMNS) * CELL;
  for (let i = 0; i < size; i++) setInt(out, i, loadCell(at + intAt(rows, i) * TILE));
}

/**
 * Moves a node to a view of its own, with fewer columns and a table that stays in the cache.
 * `bySplit` keeps one guess for each way to split the candidates. That is dearer, and unsound in
 * hard mode, where guesses that split alike may bind later ones differently.
 */
export function narrowView(node: Node, bySplit: bool = false): void {
  const size = node.size;
  const rowWords = take(size << 2);
  const rowColumns = take(size << 2);
  const words = take(node.view.columns << 2);
  for (let i = 0; i < size; i++) setInt(rowWords, i, wordOf(node, i));
  const columns = keepUseful(node, words, rowColumns, bySplit);
  const view = newView(rowWords, size, words, columns, rowColumns);
  node.view = view;
  node.rows = counting;
  if (u64(view.tiles) * size * TILE > MAX_TABLE_BYTES || stackTop() > MAX_TABLE_ADDRESS) return;
  view.table = markAll(view, counting, size);
}

/** A table of some of a view's rows. */
export function markAll(view: View, rows: usize, size: i32): usize {
  const table = take(view.tiles * size * TILE);
  const mark = stackTop();
  const features = featuresOf(view.rowWords, rows, size);
  for (let tile = 0; tile < view.tiles; tile++) {
    markTile(features, planesOf(view, tile), table + tile * size * TILE);
  }
  release(mark);
  return table;
}

/** Lists the candidates, and the first legal guess of each kind. */
function keepUseful(node: Node, words: usize, rowColumns: usize, bySplit: bool): i32 {
  const mark = stackTop();
  const view = node.view;
  const salts = bySplit ? 0 : tellingLetters(node);
  const patterns = take(node.size << 2);
  const shift = clz(view.columns) + 31;
  const slots = 1 << (64 - shift);
  const seen = take(slots << 3);
  memory.fill(seen, 0, slots << 3);
  let kept = 0;
  let candidate = 0;
  let candidateColumn = columnOf(node, 0);
  for (let tile = 0; tile < view.tiles; tile++) {
    for (let legal = legalColumns(node, tile); legal; legal &= legal - 1) {
      const column = tile * TILE_COLUMNS + i32(ctz(legal));
      if (column >= view.columns) break;
      const word = intAt(view.columnWords, column);
      let kind: i64 = 0;
      if (bySplit) {
        readPatterns(node, word, column, patterns);
        kind = hashSplit(patterns, node.size);
      } else {
        const spelling = spellingOf(word);
        for (let i = 0; i < wordLength; i++) {
          kind += longAt(salts, (letterAt(spelling, i) << 3) + i);
        }
      }
      let slot = i32(kind >>> shift);
      while (longAt(seen, slot) && longAt(seen, slot) !== kind) slot = (slot + 1) & (slots - 1);
      let useful = longAt(seen, slot) !== kind;
      setLong(seen, slot, kind);
      if (column === candidateColumn) {
        setInt(rowColumns, candidate++, kept);
        if (candidate < node.size) candidateColumn = columnOf(node, candidate);
        useful = true;
      }
      setInt(words, kept, word);
      kept += i32(useful);
    }
  }
  release(mark);
  return kept;
}

/**
 * A random number for each letter and position, or 0 where the letter tells nothing because every
 * candidate has it in the same places. Guesses that differ only in such letters split the
 * candidates, and any part of them, alike. In hard mode a letter that is marked binds later
 * guesses, so only letters in no candidate count. With hints every letter tells something.
 */
function tellingLetters(node: Node): usize {
  const salts = take((letterCount + 1) << 6);
  const first = spellingOf(wordOf(node, 0));
  memory.fill(salts, 0, (letterCount + 1) << 6);
  watch(letterCount << 4);
  for (let candidate = 0; candidate < node.size; candidate++) {
    const spelling = spellingOf(wordOf(node, candidate));
    for (let i = 0; i < wordLength; i++) {
      const letter = letterAt(spelling, i);
      if (letter === letterAt(first, i) && !node.demands) continue;
      salt(salts, letter);
      salt(salts, letterAt(first, i));
    }
  }
  for (let letter = 1; letter <= letterCount && hints; letter++) salt(salts, letter);
  return salts;
}

function salt(salts: usize, letter: i32): void {
  if (longAt(salts, letter << 3)) return;
  for (let i = 0; i < wordLength; i++) {
    setLong(salts, (letter << 3) + i, scramble((letter << 3) + i));
  }
}
