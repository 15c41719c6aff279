import type { WorkOptions } from "./api";

/** How long work may hold its thread before it lets messages and signals in. */
export const SLICE_MS = 30;

/** The budget and cancellation of one call. Times are those of `performance.now()`. */
export class Job {
  readonly deadline: number;
  readonly signal: AbortSignal | undefined;
  private lastPause = performance.now();

  constructor({ budget = Infinity, signal }: WorkOptions) {
    if (!(budget >= 0)) throw new RangeError(`The budget must be 0 or more, not ${budget}.`);
    this.deadline = performance.now() + budget * 1000;
    this.signal = signal;
  }

  get stopped(): boolean {
    return this.signal?.aborted === true || performance.now() >= this.deadline;
  }

  /** Gives the event loop a turn, if a slice has passed since its last. */
  async pause(): Promise<void> {
    if (performance.now() - this.lastPause < SLICE_MS) return;
    await new Promise((resume) => setTimeout(resume));
    this.lastPause = performance.now();
  }
}
