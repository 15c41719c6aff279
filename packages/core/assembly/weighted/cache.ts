// As ../cache.ts, with costs that are pairs. Weights and prices go into the hash, so may differ.

import { hashRules } from "../cache";
import { scramble } from "../lexicon";
import { doubleAt, take } from "../stack";
import { wordOf } from "../view";
import { greater, guessPrice, lesser, lossPrice } from "./cost";
import { Spot } from "./spot";

@unmanaged
class Entry {
  lower: v128;
  upper: v128;
  key: u64;
  guess: i32;
  width: u16;
  worth: u16;
}

const ENTRY_BYTES: usize = 48;
const SLOT_BYTES: usize = 4 * ENTRY_BYTES;
const SLOT_BITS: u64 = 17;

let slots: usize = 0;

export function reserveWeightedCache(): void {
  slots = take(SLOT_BYTES << usize(SLOT_BITS));
}

function identify(spot: Spot): void {
  const node = spot.node;
  let key = hashRules(node) + u64(guessPrice) * scramble(u64(lossPrice) + 1);
  let place = key;
  for (let i = 0; i < node.size; i++) {
    const hash = scramble((u64(doubleAt(spot.weights, i)) << 18) | wordOf(node, i));
    key += hash;
    place ^= hash;
  }
  spot.key = key;
  spot.slot = slots + usize(scramble(place) >> (64 - SLOT_BITS)) * SLOT_BYTES;
}

/** The spot's own entry, or else the one that is worth least. */
function entryFor(spot: Spot): Entry {
  let entry = changetype<Entry>(spot.slot);
  for (let at = spot.slot; at < spot.slot + SLOT_BYTES; at += ENTRY_BYTES) {
    const other = changetype<Entry>(at);
    if (other.key === spot.key) return other;
    if (other.worth < entry.worth) entry = other;
  }
  return entry;
}

/** Fills in what is known of a spot, for a search of this width. */
export function recall(spot: Spot, width: i32): void {
  identify(spot);
  const entry = entryFor(spot);
  if (entry.key !== spot.key) return;
  spot.upper = entry.upper;
  spot.guess = entry.guess;
  if (i32(entry.width) < width) return;
  spot.lower = greater(spot.lower, lesser(entry.lower, entry.upper));
  spot.width = entry.width;
  spot.scanned = true;
}

export function remember(spot: Spot): void {
  const entry = entryFor(spot);
  entry.key = spot.key;
  entry.lower = spot.lower;
  entry.upper = spot.upper;
  entry.guess = spot.guess;
  entry.width = u16(spot.width);
  entry.worth = u16(min(spot.guess < 0 ? spot.node.size : 2 * spot.node.size, 0xffff));
}
