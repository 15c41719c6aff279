// In hard mode a group's size says little of what it costs to raise its bound: a green letter leaves
// few guesses to try, and a family of six words may prove a loss at once. So to refute a guess, its
// groups are raised in small steps, always the one whose last step was the cheapest for its gain.

import { spent } from "./clock";
import { Node } from "./node";
import { nodeAt, Split } from "./split";
import { take } from "./stack";
import { legalColumns } from "./view";

/** A step of one guess for this many candidates about doubles a search's work. */
const CANDIDATES_PER_GUESS = 30;
const LEAST_RISE = 4;
/** The work of giving a group its view, which `spent` leaves out. */
const OVERHEAD: f64 = 100_000;

@unmanaged
export class Step {
  node: Node;
  /** How far each step raises the group's bound. */
  rise: i64;
  /** Of its last step. */
  work: f64;
}

function stepAt(steps: usize, i: i32): Step {
  return changetype<Step>(steps + i * offsetof<Step>());
}

export function newSteps(split: Split): usize {
  const steps = take(split.count * offsetof<Step>());
  for (let i = 0; i < split.count; i++) {
    const step = stepAt(steps, i);
    const node = nodeAt(split, i);
    step.node = node;
    if (node.lower >= node.upper) continue;
    let legal = 0;
    for (let tile = 0; tile < node.view.tiles; tile++)
      legal += i32(popcnt(legalColumns(node, tile)));
    step.rise = LEAST_RISE + node.size / CANDIDATES_PER_GUESS;
    step.work = f64(node.size) * f64(legal) + OVERHEAD;
  }
  return steps;
}

/** Null once every group's cost is known. */
export function cheapestStep(steps: usize, count: i32): Step | null {
  let cheapest: Step | null = null;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const step = stepAt(steps, i);
    if (step.node.lower >= step.node.upper || step.work >= least * f64(step.rise)) continue;
    least = step.work / f64(step.rise);
    cheapest = step;
  }
  return cheapest;
}

/** `began` is what `spent` was before the step. */
export function noteStep(step: Step, began: i64): void {
  step.work = f64(spent - began) + OVERHEAD;
}
