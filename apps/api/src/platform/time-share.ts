import { LRUCache } from "lru-cache";

/** The part of a process's time that one caller may take while others are calling too. */
const SHARE = 0.1;
/** What a caller who has been idle may use before that applies. */
const FREE_MS = 1000;
/** Shorter than the web app's patience with a silent server. */
const LONGEST_WAIT_MS = 2000;
/** Others count as calling if one of them has called this lately. */
const LATELY_MS = 1000;

/** A token bucket of time for each caller. */
export class TimeShare {
  /** `paidAt` is when the caller's share will have covered all that they have used. */
  readonly #callers = new LRUCache<string, { calledAt: number; paidAt: number }>({ max: 10_000 });
  #running = 0;

  constructor(private readonly now = () => performance.now()) {}

  /** Whether the caller has spent over half of their free time. */
  isHeavy(caller: string): boolean {
    const { paidAt = -Infinity } = this.#callers.peek(caller) ?? {};
    return paidAt > this.now() - FREE_MS / SHARE / 2;
  }

  /** Begins a call. The function that ends it gives the milliseconds that its caller should wait. */
  begin(caller: string): () => number {
    const [start, runningAtStart] = [this.now(), ++this.#running];
    const own = this.#callers.get(caller) ?? { calledAt: start, paidAt: -Infinity };
    own.calledAt = start;
    this.#callers.set(caller, own);
    return () => {
      const end = this.now();
      // Calls that overlap split the time, so that nobody pays for a crowd or a slow database.
      const used = (end - start) / Math.max(runningAtStart, this.#running--);
      const other = this.#callers.find((_, key) => key !== caller);
      if (!other || end - other.calledAt > LATELY_MS) return 0;
      const from = Math.max(own.paidAt, start - FREE_MS / SHARE);
      own.paidAt = Math.min(from + used / SHARE, end + LONGEST_WAIT_MS);
      return Math.max(0, own.paidAt - end);
    };
  }
}
