import { timeUp } from "./host";

const WORK_BETWEEN_CLOCKS = 1 << 20;

/** Once set, every result is void until the next `resume`. */
export let stopped = false;
let work: i64 = 0;

export function resume(): void {
  stopped = false;
}

export function spend(amount: i64): void {
  work += amount;
  if (work < WORK_BETWEEN_CLOCKS) return;
  work = 0;
  if (timeUp()) stopped = true;
}
