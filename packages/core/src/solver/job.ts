import type { WorkOptions } from "./api";

/** How long work may hold its thread before it lets messages and signals in. */
export const SLICE_MS = 30;
/** How long stopped work may take over a decent result, before it settles for a hasty one. */
const GRACE_MS = 800;

/** The budget and cancellation of one call. Times are those of `performance.now()`. */
export class Job {
  readonly budgetMs: number;
  readonly deadline: number;
  readonly signal: AbortSignal | undefined;
  private graceMs = GRACE_MS;
  private abortSeen = Infinity;
  private lastPause = performance.now();

  constructor({ budget = Infinity, signal }: WorkOptions) {
    if (!(budget >= 0)) throw new RangeError(`The budget must be 0 or more, not ${budget}.`);
    this.budgetMs = budget * 1000;
    this.deadline = performance.now() + this.budgetMs;
    this.signal = signal;
  }

  get stopped(): boolean {
    return this.signal?.aborted === true || performance.now() >= this.deadline;
  }

  /** When even the work that a result cannot do without is dropped. */
  get cutoff(): number {
    if (this.signal?.aborted) this.abortSeen = Math.min(this.abortSeen, performance.now());
    return Math.min(this.deadline, this.abortSeen) + this.graceMs;
  }

  shortenGrace(ms: number): void {
    this.graceMs = Math.max(0, GRACE_MS - ms);
  }

  get isCutOff(): boolean {
    return performance.now() >= this.cutoff;
  }

  /** Gives the event loop a turn, if a slice has passed since its last. */
  async pause(): Promise<void> {
    if (performance.now() - this.lastPause < SLICE_MS) return;
    await new Promise((resume) => setTimeout(resume));
    this.lastPause = performance.now();
  }
}
