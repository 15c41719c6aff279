// To refute a guess, its groups' bounds must rise by some amount in all. The last step of a rise is
// by far the dearest, so each group is asked for a share. Shares decide only the order of the work:
// what they leave is then asked of each group in full.

import { Node, positionFloor } from "./node";
import { mostGroups } from "./sieve";
import { nodeAt, Split } from "./split";

/** A smaller group gains too little from a scan to repay the scan's fixed cost. */
const MIN_SCANNED = 30;
/** A smaller group's scan has nearly always settled it. */
const MIN_SEARCHED = 13;

/** A fit to the most groups that a guess makes, a little on the high side. */
function likelyGroups(node: Node): f64 {
  const size = f64(node.size);
  return (size * mostGroups) / (size + 1.3 * mostGroups) + 2;
}

function likelyRise(node: Node): f64 {
  if (node.scanned || node.size < MIN_SCANNED) return 0;
  return max(0, 3 * f64(node.size) - likelyGroups(node) - f64(node.lower));
}

/** What to ask of a scan of group `i`, when it and the smaller groups must rise by `wanted`. */
export function scanShare(split: Split, i: i32, wanted: i64): i64 {
  const node = nodeAt(split, i);
  if (likelyRise(node) === 0) return 0;
  let surplus = -f64(wanted);
  let groups: f64 = 0;
  for (let j = i; j < split.count && nodeAt(split, j).size >= MIN_SCANNED; j++) {
    const rise = likelyRise(nodeAt(split, j));
    surplus += rise;
    if (rise > 0) groups += likelyGroups(nodeAt(split, j));
  }
  if (surplus <= 0) return wanted;
  return min(wanted, 1 + i64(likelyRise(node) - (surplus * likelyGroups(node)) / groups));
}

/** The further a scan has raised a group's bound, the further a search will. */
function promiseOf(node: Node): i64 {
  if (node.size < MIN_SEARCHED || node.lower >= node.upper) return 0;
  return node.lower - positionFloor(node.size, node.left);
}

/** What to ask of a search of group `i`, when it and the larger groups must rise by `wanted`. */
export function searchShare(split: Split, i: i32, wanted: i64): i64 {
  const promise = promiseOf(nodeAt(split, i));
  if (promise === 0) return 0;
  let all: i64 = 0;
  for (let j = 0; j <= i; j++) all += promiseOf(nodeAt(split, j));
  return i64((1.2 * f64(wanted) * f64(promise)) / f64(all) + 0.3);
}
