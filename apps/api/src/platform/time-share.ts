import { LRUCache } from "lru-cache";

/** The part of a process's time that one caller may take while others are calling too. */
const SHARE = 0.1;
/** What a caller who has been idle may use before that applies. */
const FREE_MS = 500;
/** Shorter than the web app's patience with a silent server. */
const LONGEST_WAIT_MS = 2000;
/** Others count as calling if one of them has called this lately. */
const LATELY_MS = 1000;

/** A token bucket of time for each caller and kind of work. */
export class TimeShare {
  /** When each bucket's share will have covered all that it has used. */
  readonly #paidAt = new LRUCache<string, number>({ max: 10_000 });
  /** When each of the last two callers last called. */
  readonly #calledAt = new LRUCache<string, number>({ max: 2 });
  #running = 0;

  constructor(private readonly now = () => performance.now()) {}

  /** Whether over half of the free time is spent. */
  isHeavy(caller: string, kind: string): boolean {
    return (this.#paidAt.get(`${kind} ${caller}`) ?? -Infinity) > this.now() - FREE_MS / SHARE / 2;
  }

  /** Begins a call. The function that ends it gives the milliseconds that its caller should wait. */
  begin(caller: string, kind: string): () => number {
    const [bucket, start, runningAtStart] = [`${kind} ${caller}`, this.now(), ++this.#running];
    this.#calledAt.set(caller, start);
    return () => {
      const end = this.now();
      // Calls that overlap split the time, so that nobody pays for a crowd or a slow database.
      const used = (end - start) / Math.max(runningAtStart, this.#running--);
      const others = [...this.#calledAt].filter(([key]) => key !== caller);
      if (others.every(([, at]) => end - at > LATELY_MS)) return 0;
      const from = Math.max(this.#paidAt.get(bucket) ?? -Infinity, start - FREE_MS / SHARE);
      const paidAt = Math.min(from + used / SHARE, end + LONGEST_WAIT_MS);
      this.#paidAt.set(bucket, paidAt);
      return Math.max(0, paidAt - end);
    };
  }
}
