// Positions such as ?atch, where any guess peels a few words off and leaves the rest together.

import { add, bits, CELL, equal, greater, loadCell, splat, TILE } from "./cells";
import { LOSS, NO_REACH, Node, positionFloor } from "./node";
import { intAt, release, stackTop, take } from "./stack";
import { newReader, Reader, readTile } from "./tally";
import { legalColumns } from "./view";

/** Counts are signed cells. */
export const MAX_COUNTED = 127;

/**
 * The least that a position can cost if no guess parts more than `reach` candidates from the rest.
 * After t guesses at least `size − t × reach` are still together, and the next finds only one.
 */
export function endgameFloor(size: i32, left: i32, reach: i32): i64 {
  let floor = positionFloor(size, left);
  for (let turn = 2, unfound = size - reach - 1; unfound > 0; turn++, unfound -= reach) {
    floor += unfound + (turn === left ? unfound * LOSS : 0);
  }
  return floor;
}

/** The most candidates that a legal guess parts from the rest, or `NO_REACH` if that is many. */
export function measureReach(node: Node): i32 {
  if (node.size > MAX_COUNTED) return NO_REACH;
  const mark = stackTop();
  const reader = newReader(node);
  const counts = take(TILE);
  let reach = 1;
  for (let tile = 0; tile < node.view.tiles && reach !== NO_REACH; tile++) {
    const legal = legalColumns(node, tile);
    if (!legal) continue;
    const patterns = readTile(reader, tile);
    let more: u64 = 0;
    for (let at: usize = 0; at < TILE; at += 16) {
      const parted = partedFromMajority(reader, patterns + at);
      v128.store(counts + at, parted);
      more |= bits(greater(parted, splat(reach))) << (at / CELL);
    }
    for (more &= legal; more; more &= more - 1) {
      reach = max(reach, loadCell(counts + usize(ctz(more)) * CELL));
    }
    if (2 * reach > node.size) reach = NO_REACH;
  }
  release(mark);
  return reach;
}

/** Boyer and Moore's vote finds a majority's pattern. Any other would only weaken the bound. */
export function partedFromMajority(reader: Reader, patterns: usize): v128 {
  const one = splat(1);
  let leader = splat(0);
  let votes = splat(0);
  for (let i = 0; i < reader.size; i++) {
    const pattern = v128.load(patterns + intAt(reader.offsets, i));
    leader = v128.bitselect(leader, pattern, greater(votes, splat(0)));
    votes = add(votes, v128.or(v128.not(equal(leader, pattern)), one));
  }
  let parted = splat(reader.size);
  for (let i = 0; i < reader.size; i++) {
    parted = add(parted, equal(leader, v128.load(patterns + intAt(reader.offsets, i))));
  }
  return parted;
}
