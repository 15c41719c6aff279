import { tighten } from "../demands";
import { patternCount } from "../lexicon";
import { newNode } from "../node";
import { doubleAt, intAt, setDouble, setInt, take } from "../stack";
import { counters } from "../tally";
import { readPatterns } from "../view";
import { below, minus, plus } from "./cost";
import { guessFloor, heaviest, newSpot, Spot } from "./spot";

/** The positions that a guess leads to. */
@unmanaged
export class Split {
  /** The guess's own cost, plus the floor of every position. */
  floor: v128;
  count: i32;
  /** Heaviest first. */
  spots: usize;
}

export function spotAt(split: Split, i: i32): Spot {
  return changetype<Spot>(intAt(split.spots, i));
}

/** Makes a spot for each group of at least `smallest` candidates, unless `bar` is already met. */
export function splitBy(spot: Spot, guess: i32, column: i32, smallest: i32, bar: v128): Split {
  const node = spot.node;
  const size = node.size;
  const win = patternCount - 1;
  const split = changetype<Split>(take(offsetof<Split>()));
  const weights = take(size * 24);
  const patterns = weights + (size << 3);
  const shown = patterns + (size << 2);
  const rows = shown + (size << 2);
  split.spots = rows + (size << 2);
  split.count = 0;

  readPatterns(node, guess, column, patterns);
  let groups = 0;
  let clash: f64 = 0;
  let hit: f64 = 0;
  for (let i = 0; i < size; i++) {
    const pattern = intAt(patterns, i);
    const seen = intAt(counters, pattern);
    setInt(counters, pattern, seen + 1);
    setInt(shown, groups, pattern);
    groups += i32(seen === 0);
    clash += doubleAt(spot.weights, i) * f64(seen !== 0);
    if (pattern === win) hit = doubleAt(spot.weights, i);
  }
  split.floor = guessFloor(spot, clash, hit);

  if (below(split.floor, bar)) {
    // Each counter turns into the place where its group's next row goes, and so into its end.
    for (let i = 0, start = 0; i < groups; i++) {
      const members = intAt(counters, intAt(shown, i));
      setInt(counters, intAt(shown, i), start);
      start += members;
    }
    for (let i = 0; i < size; i++) {
      const at = intAt(counters, intAt(patterns, i));
      setInt(counters, intAt(patterns, i), at + 1);
      setInt(rows, at, intAt(node.rows, i));
      setDouble(weights, at, doubleAt(spot.weights, i));
    }
    for (let i = 0, start = 0; i < groups; i++) {
      const pattern = intAt(shown, i);
      const members = intAt(counters, pattern) - start;
      if (members >= smallest && pattern !== win) {
        const demands = node.demands ? tighten(node.demands, guess, pattern) : 0;
        const left = max(0, node.left - 1);
        const group = newNode(node.view, rows + (start << 2), members, left, demands);
        insert(split, newSpot(group, weights + (start << 3), spot.reach));
      }
      start += members;
    }
  }
  for (let i = 0; i < groups; i++) setInt(counters, intAt(shown, i), 0);
  return split;
}

function insert(split: Split, spot: Spot): void {
  // The split's floor counts the plain floor of each group, which an endgame's may exceed.
  split.floor = plus(split.floor, minus(spot.lower, guessFloor(spot, 0, heaviest(spot))));
  let at = split.count++;
  for (; at > 0 && spotAt(split, at - 1).total < spot.total; at--) {
    setInt(split.spots, at, intAt(split.spots, at - 1));
  }
  setInt(split.spots, at, changetype<i32>(spot));
}
