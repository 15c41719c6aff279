import { LRUCache } from "lru-cache";

/** The part of a process's time that one caller may take while others want it too. */
const SHARE = 0.2;
/** What a caller who has been idle may use before that applies. */
const CREDIT_MS = 1000;
/** Shorter than the web app's patience with a silent server. */
const LONGEST_REST_MS = 2000;
/** Others want the process if one of them has called this lately. */
const COMPANY_MS = 1000;

/**
 * Keeps account of each caller's use of this process. Each moment is divided among the calls under
 * way, so that nobody is charged for a crowd, or for a slow database that all are waiting on.
 */
export class TimeShare {
  /** When each caller's use so far will have been earned. */
  readonly #earnedAt = new LRUCache<string, number>({ max: 10_000 });
  #underWay = 0;
  /** What a call that had always been under way would have used by `at`. */
  #meter = { used: 0, at: 0 };
  #latest = { key: "", at: -Infinity, otherAt: -Infinity };

  constructor(private readonly now = () => performance.now()) {}

  /** Begins a call. The function that ends it gives the milliseconds for which its caller should rest. */
  begin(key: string): () => number {
    const from = this.#count(+1);
    const latest = this.#latest;
    this.#latest = { key, at: from.at, otherAt: latest.key === key ? latest.otherAt : latest.at };
    return () => {
      const { used, at } = this.#count(-1);
      const otherAt = this.#latest.key === key ? this.#latest.otherAt : this.#latest.at;
      if (at - otherAt > COMPANY_MS) return 0;
      const since = Math.max(this.#earnedAt.get(key) ?? -Infinity, from.at - CREDIT_MS / SHARE);
      const earnedAt = Math.min(since + (used - from.used) / SHARE, at + LONGEST_REST_MS);
      this.#earnedAt.set(key, earnedAt);
      return Math.max(0, earnedAt - at);
    };
  }

  #count(change: 1 | -1) {
    const at = this.now();
    const passed = this.#underWay > 0 ? (at - this.#meter.at) / this.#underWay : 0;
    this.#underWay += change;
    this.#meter = { used: this.#meter.used + passed, at };
    return this.#meter;
  }
}
