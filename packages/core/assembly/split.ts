import { tighten } from "./demands";
import { endgameFloor } from "./endgame";
import { patternCount } from "./lexicon";
import { LOSS, Node, newNode } from "./node";
import { intAt, setInt, take } from "./stack";
import { counters } from "./tally";
import { readPatterns } from "./view";

/** The positions that a guess leads to. */
@unmanaged
export class Split {
  /** The guess's own cost, plus the floor of every position. */
  floor: i64;
  count: i32;
  /** Largest first. */
  nodes: usize;
}

export function nodeAt(split: Split, i: i32): Node {
  return changetype<Node>(intAt(split.nodes, i));
}

/** Makes a node for each group of at least `smallest` candidates, unless `bar` is already met. */
export function splitBy(node: Node, guess: i32, column: i32, smallest: i32, bar: i64): Split {
  const size = node.size;
  const left = max(0, node.left - 1);
  const win = patternCount - 1;
  const split = changetype<Split>(take(offsetof<Split>() + size * 16));
  const patterns = changetype<usize>(split) + offsetof<Split>();
  const shown = patterns + (size << 2);
  const rows = shown + (size << 2);
  split.nodes = rows + (size << 2);
  split.count = 0;

  readPatterns(node, guess, column, patterns);
  let groups = 0;
  for (let i = 0; i < size; i++) {
    const pattern = intAt(patterns, i);
    const seen = intAt(counters, pattern);
    setInt(counters, pattern, seen + 1);
    setInt(shown, groups, pattern);
    groups += i32(seen === 0);
  }
  const hit = intAt(counters, win);
  split.floor = size + (node.left === 1 ? (size - hit) * LOSS : 0) - hit;
  for (let i = 0; i < groups; i++) {
    split.floor += endgameFloor(intAt(counters, intAt(shown, i)), left, node.reach);
  }

  if (split.floor < bar) {
    // Each counter turns into the place where its group's next row goes.
    for (let i = 0, start = 0; i < groups; i++) {
      const pattern = intAt(shown, i);
      const members = intAt(counters, pattern);
      setInt(counters, pattern, start);
      if (members >= smallest && pattern !== win) {
        const demands = node.demands ? tighten(node.demands, guess, pattern) : 0;
        const next = newNode(node.view, rows + (start << 2), members, left, demands);
        next.reach = node.reach;
        next.lower = endgameFloor(members, left, node.reach);
        insert(split, next);
      }
      start += members;
    }
    for (let i = 0; i < size; i++) {
      const at = intAt(counters, intAt(patterns, i));
      setInt(counters, intAt(patterns, i), at + 1);
      setInt(rows, at, intAt(node.rows, i));
    }
  }
  for (let i = 0; i < groups; i++) setInt(counters, intAt(shown, i), 0);
  return split;
}

function insert(split: Split, node: Node): void {
  let at = split.count++;
  for (; at > 0 && nodeAt(split, at - 1).size < node.size; at--) {
    setInt(split.nodes, at, intAt(split.nodes, at - 1));
  }
  setInt(split.nodes, at, changetype<i32>(node));
}
