import { tick } from "./host";

const WORK_IN_TICK = 1 << 20;

/** Once set, every result is void until the next `resume`. */
export let stopped = false;
/** All the work so far. */
export let spent: i64 = 0;
let work: i64 = 0;
let unwatched = 0;
let steps: i64 = 0;

export function resume(): void {
  stopped = false;
}

/** Counts one node: a guess that is tried, or a scan. Its work is about the patterns it reads. */
export function spend(amount: i64): void {
  steps++;
  spent += amount;
  work += amount;
  if (work < WORK_IN_TICK) return;
  const ticks = i32(work / WORK_IN_TICK);
  work %= WORK_IN_TICK;
  if (tick(ticks)) stopped = true;
}

/**
 * Lets the host cut a request off in the middle of a long scan. The counters must be zero here,
 * and the cache true.
 */
export function watch(amount: i32): void {
  unwatched += amount;
  if (unwatched < WORK_IN_TICK) return;
  unwatched = 0;
  tick(0);
}

export function nodes(): f64 {
  return f64(steps);
}
