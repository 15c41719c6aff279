// Games are lost in families: candidates that differ in one position. Group sizes do not show
// them, so where losses are at stake, guesses are also ranked by how they break families up.

import { CELL, loadCell, TILE, TILE_COLUMNS } from "./cells";
import { MAX_COUNTED, partedFromMajority } from "./endgame";
import { letterAt, scramble, spellingOf, wordLength } from "./lexicon";
import { Node, newNode } from "./node";
import { intAt, longAt, release, setInt, setLong, stackTop, take } from "./stack";
import { newReader, readTile } from "./tally";
import { wordOf } from "./view";

/** About how many of a family each guess can be counted on to rule out. */
const USUAL_REACH = 3;

/** For each column, how badly its guess leaves the families. 0 if no family is a danger. */
export function familyRisks(node: Node): usize {
  const safe = 1 + USUAL_REACH * (node.left - 2);
  if (node.size <= safe + 1) return 0;
  const risks = take((node.view.tiles * TILE_COLUMNS) << 2);
  memory.fill(risks, 0, (node.view.tiles * TILE_COLUMNS) << 2);
  const mark = stackTop();
  const families = familiesOf(node);
  const rows = take(node.size << 2);
  let found = false;
  for (let i = 0; i < node.size; i++) {
    const family = intAt(families, i);
    if (family < 0) continue;
    let size = 0;
    for (let j = i; j < node.size && size < MAX_COUNTED; j++) {
      if (intAt(families, j) !== family) continue;
      setInt(rows, size++, intAt(node.rows, j));
      setInt(families, j, -1);
    }
    if (size <= safe + 1) continue;
    addRisks(newNode(node.view, rows, size, node.left, 0), safe, risks);
    found = true;
  }
  release(mark);
  return found ? risks : 0;
}

function addRisks(family: Node, safe: i32, risks: usize): void {
  const reader = newReader(family);
  const parted = take(TILE);
  for (let tile = 0; tile < family.view.tiles; tile++) {
    const patterns = readTile(reader, tile);
    for (let at: usize = 0; at < TILE; at += 16) {
      v128.store(parted + at, partedFromMajority(reader, patterns + at));
    }
    for (let cell = 0; cell < TILE_COLUMNS; cell++) {
      const over = max(0, family.size - loadCell(parted + cell * CELL) - safe);
      const column = tile * TILE_COLUMNS + cell;
      setInt(risks, column, intAt(risks, column) + min(over, 4) * (2 * over - min(over, 4)));
    }
  }
}

/** For each candidate, a number for the largest family that it is in, or -1 if it is in none. */
function familiesOf(node: Node): usize {
  const families = take(node.size << 2);
  const slots = take((node.size * wordLength) << 2);
  const shift = clz(node.size * wordLength) + 31;
  const capacity = 1 << (64 - shift);
  const stems = take(capacity << 3);
  const sizes = take(capacity << 2);
  memory.fill(sizes, 0, capacity << 2);
  for (let i = 0; i < node.size; i++) {
    const spelling = spellingOf(wordOf(node, i));
    let whole: i64 = 0;
    for (let at = 0; at < wordLength; at++) whole += scramble((letterAt(spelling, at) << 3) + at);
    for (let at = 0; at < wordLength; at++) {
      const stem = whole - scramble((letterAt(spelling, at) << 3) + at);
      let slot = i32(stem >>> shift);
      while (intAt(sizes, slot) && longAt(stems, slot) !== stem) slot = (slot + 1) & (capacity - 1);
      setLong(stems, slot, stem);
      setInt(sizes, slot, intAt(sizes, slot) + 1);
      setInt(slots, i * wordLength + at, slot);
    }
  }
  for (let i = 0; i < node.size; i++) {
    let largest = intAt(slots, i * wordLength);
    for (let at = 1; at < wordLength; at++) {
      const slot = intAt(slots, i * wordLength + at);
      if (intAt(sizes, slot) > intAt(sizes, largest)) largest = slot;
    }
    setInt(families, i, intAt(sizes, largest) > 1 ? largest : -1);
  }
  return families;
}
