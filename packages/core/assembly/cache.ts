// Bounds on positions met before. A position is known by an 82-bit hash of its candidates, the
// guesses left and hard mode's demands.

import { hashDemands } from "./demands";
import { scramble } from "./lexicon";
import { NO_COST, Node } from "./node";
import { take } from "./stack";
import { wordOf } from "./view";

@unmanaged
class Entry {
  key: u64;
  lower: i64;
  upper: i64;
  guess: i32;
  width: u16;
  /** The entry worth least gives way to a new one. The lowest bit is the node's `scanned`. */
  worth: u16;
}

const ENTRY_BYTES: usize = 32;
const SLOT_BYTES: usize = 4 * ENTRY_BYTES;
const SLOT_BITS: u64 = 18;

let slots: usize = 0;

export function reserveCache(): void {
  slots = take(SLOT_BYTES << usize(SLOT_BITS));
}

export function hashRules(node: Node): u64 {
  return scramble(-2 - node.left) + (node.demands ? scramble(hashDemands(node.demands)) : 0);
}

function identify(node: Node): void {
  let key = hashRules(node);
  let place = key;
  for (let i = 0; i < node.size; i++) {
    const hash = scramble(wordOf(node, i));
    key += hash;
    place ^= hash;
  }
  node.key = key;
  node.slot = slots + usize(scramble(place) >> (64 - SLOT_BITS)) * SLOT_BYTES;
}

/** Fills in what is known of a node, for a search of this width. */
export function recall(node: Node, width: i32): void {
  identify(node);
  for (let at = node.slot; at < node.slot + SLOT_BYTES; at += ENTRY_BYTES) {
    const entry = changetype<Entry>(at);
    if (entry.key !== node.key) continue;
    node.upper = entry.upper;
    node.guess = entry.guess;
    if (i32(entry.width) < width) return;
    node.lower = max(node.lower, min(entry.lower, entry.upper));
    node.width = entry.width;
    node.scanned = bool(entry.worth & 1);
    return;
  }
}

export function remember(node: Node): void {
  let entry = changetype<Entry>(node.slot);
  for (let at = node.slot; at < node.slot + SLOT_BYTES; at += ENTRY_BYTES) {
    const other = changetype<Entry>(at);
    if (other.key === node.key) {
      entry = other;
      break;
    }
    if (other.worth < entry.worth) entry = other;
  }
  entry.key = node.key;
  entry.lower = node.lower;
  entry.upper = node.upper;
  entry.guess = node.guess;
  entry.width = u16(node.width);
  const worth = min(node.upper < NO_COST ? 2 * node.size : node.size, 0x7fff);
  entry.worth = u16((worth << 1) | i32(node.scanned));
}
