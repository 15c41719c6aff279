// A probe is a guess that is no candidate. One that keeps together all the words that another guess
// does, on every board, can do no better than that guess. Few probes are left by this rule.

import { bits, CELL, equal, loadCell, TILE, TILE_COLUMNS } from "../cells";
import { spend } from "../clock";
import { append, Heap, newHeap, order, pop } from "../heap";
import { COLUMN_BITS, columnOfMove } from "../moves";
import { newNode, View } from "../node";
import { intAt, longAt, release, setInt, setLong, stackTop, take } from "../stack";
import { counters, fewClashes, newReader, Reader, readTile, SPARE } from "../tally";
import { counting, markAll } from "../view";
import { Boards, boardAt, isRepeat, MAX_BOARDS, rowWords } from "./board";

/** Guesses are put in order by this many of each board's candidates. */
const MAX_COMPARED = 100;
/** The first few guesses drop most others, so those are not sorted before. */
const UNQUEUED = 4;

/** A position's candidates against the guesses, and which guesses are still to be taken. */
@unmanaged
export class Probes {
  view: View;
  /** A `Reader` for each board that differs from the others. */
  readers: usize;
  count: i32;
  /** For each column, the chance that it leaves in doubt, summed over the boards and scaled. */
  doubts: usize;
  taken: i32;
  /** The columns that outlast the first few guesses, the most promising first. */
  queue: Heap;
  /** For each tile, a bit for each column that is neither taken nor dropped. */
  waiting: usize;
  /** For each column, how many more guesses must be as good before it is dropped. */
  lives: usize;
}

function readerAt(probes: Probes, i: i32): Reader {
  return changetype<Reader>(intAt(probes.readers, i));
}

export function newProbes(boards: Boards, guesses: View): Probes {
  const probes = changetype<Probes>(take(offsetof<Probes>()));
  const view = changetype<View>(take(offsetof<View>()));
  memory.copy(changetype<usize>(view), changetype<usize>(guesses), offsetof<View>());
  let room = 0;
  for (let b = 0; b < boards.count; b++) room += boardAt(boards, b).size;
  view.rowWords = take(room << 2);
  view.rows = 0;
  for (let b = 0; b < boards.count; b++) {
    const board = boardAt(boards, b);
    for (let i = 0; i < board.size && !isRepeat(boards, b); i++) {
      setInt(view.rowWords, view.rows++, intAt(rowWords, intAt(board.rows, i)));
    }
  }
  spend(i64(view.rows) * view.columns);
  view.table = markAll(view, counting, view.rows);
  probes.view = view;
  probes.readers = take(MAX_BOARDS << 2);
  probes.count = 0;
  for (let b = 0, first = 0; b < boards.count; b++) {
    if (isRepeat(boards, b)) continue;
    const node = newNode(view, counting + (first << 2), boardAt(boards, b).size, 0, 0);
    setInt(probes.readers, probes.count++, changetype<i32>(newReader(node)));
    first += node.size;
  }
  return probes;
}

/** A guess that tells all candidates apart on every board, or -1. */
export function perfectProbe(probes: Probes): i32 {
  for (let tile = 0; tile < probes.view.tiles; tile++) {
    let perfect = u64.MAX_VALUE;
    for (let i = 0; i < probes.count && perfect; i++) {
      perfect &= fewClashes(readerAt(probes, i), readTile(readerAt(probes, i), tile), 0);
    }
    if (perfect) return intAt(probes.view.columnWords, tile * TILE_COLUMNS + i32(ctz(perfect)));
  }
  return -1;
}

/** Measures every guess, and keeps enough of them to rank the best `top`. */
export function listProbes(probes: Probes, top: i32): void {
  const view = probes.view;
  const columns = view.tiles * TILE_COLUMNS;
  const doubts = take(columns << 2);
  memory.fill(doubts, 0, columns << 2);
  let useless = 0;
  for (let b = 0; b < probes.count; b++) {
    const reader = readerAt(probes, b);
    const size = reader.size;
    reader.size = min(size, MAX_COMPARED);
    const share = 4096 / reader.size;
    useless += share * (size - 1);
    spend(i64(reader.size) * columns);
    for (let tile = 0; tile < view.tiles; tile++) {
      fewClashes(reader, readTile(reader, tile), MAX_COMPARED);
      for (let i = 0, column = tile * TILE_COLUMNS; i < TILE_COLUMNS; i++, column++) {
        const clashes = MAX_COMPARED + 1 - loadCell(SPARE + i * CELL);
        setInt(doubts, column, intAt(doubts, column) + share * clashes);
      }
    }
    reader.size = size;
  }
  probes.doubts = doubts;
  probes.taken = 0;
  probes.waiting = take(view.tiles << 3);
  probes.lives = take(columns << 2);
  for (let tile = 0; tile < view.tiles; tile++) {
    let waiting: u64 = 0;
    for (let i = 0, column = tile * TILE_COLUMNS; i < TILE_COLUMNS; i++, column++) {
      waiting |= u64(i32(column < view.columns) & i32(intAt(doubts, column) < useless)) << i;
      setInt(probes.lives, column, top);
    }
    setLong(probes.waiting, tile, waiting);
  }
  probes.queue = newHeap(columns);
}

/** Takes the most promising guess that is left, or gives -1. It may be a candidate. */
export function nextProbe(probes: Probes): i32 {
  const queue = probes.queue;
  let next = i64.MAX_VALUE;
  for (let tile = 0; tile < probes.view.tiles && probes.taken <= UNQUEUED; tile++) {
    for (let rest = longAt(probes.waiting, tile); rest; rest &= rest - 1) {
      const column = tile * TILE_COLUMNS + i32(ctz(rest));
      const move = (i64(intAt(probes.doubts, column)) << COLUMN_BITS) | column;
      if (probes.taken < UNQUEUED) next = min(next, move);
      else append(queue, move);
    }
  }
  if (probes.taken++ === UNQUEUED) order(queue);
  while (next === i64.MAX_VALUE && queue.size > 0) {
    const move = pop(queue);
    if (intAt(probes.lives, columnOfMove(move)) > 0) next = move;
  }
  if (next === i64.MAX_VALUE) return -1;
  const column = columnOfMove(next);
  setInt(probes.lives, column, 1);
  dropCoarser(probes, column);
  return intAt(probes.view.columnWords, column);
}

/** Takes a life from each guess that keeps together all that this one does, itself included. */
function dropCoarser(probes: Probes, column: i32): void {
  const mark = stackTop();
  const view = probes.view;
  const own = readTile(readerAt(probes, 0), column / TILE_COLUMNS) + (column % TILE_COLUMNS) * CELL;
  const pairs = take(view.rows << 3);
  let end = pairs;
  for (let b = 0; b < probes.count; b++) {
    const reader = readerAt(probes, b);
    for (let i = 0; i < reader.size; i++) {
      const offset = intAt(reader.offsets, i);
      const earlier = intAt(counters, loadCell(own + offset));
      setInt(counters, loadCell(own + offset), offset + 1);
      if (!earlier) continue;
      setInt(end, 0, earlier - 1);
      setInt(end, 1, offset);
      end += 8;
    }
    for (let i = 0; i < reader.size; i++) {
      setInt(counters, loadCell(own + intAt(reader.offsets, i)), 0);
    }
  }
  spend(view.tiles << 6);
  for (let tile = 0; tile < view.tiles; tile++) {
    const patterns = view.table + tile * view.rows * TILE;
    let coarser = longAt(probes.waiting, tile);
    for (let pair = pairs; pair < end && coarser; pair += 8) {
      coarser &= sameCells(patterns + intAt(pair, 0), patterns + intAt(pair, 1));
    }
    for (; coarser; coarser &= coarser - 1) {
      const other = tile * TILE_COLUMNS + i32(ctz(coarser));
      setInt(probes.lives, other, intAt(probes.lives, other) - 1);
      if (intAt(probes.lives, other) > 0) continue;
      setLong(probes.waiting, tile, longAt(probes.waiting, tile) ^ (coarser & -coarser));
    }
  }
  release(mark);
}

/** A bit for each column in which two rows of a tile are equal. */
function sameCells(a: usize, b: usize): i64 {
  return (
    bits(equal(v128.load(a), v128.load(b))) |
    (bits(equal(v128.load(a, 16), v128.load(b, 16))) << (16 / CELL)) |
    (bits(equal(v128.load(a, 32), v128.load(b, 32))) << (32 / CELL)) |
    (bits(equal(v128.load(a, 48), v128.load(b, 48))) << (48 / CELL))
  );
}
