import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "./clock";
import type { Db } from "./database/database";
import { gather } from "./database/gather";
import { refuse } from "./refusal";
import { type Call, countCalls, deleteEndedWindows, type Window } from "./sql";

/** At most `calls` in each window of `seconds`. */
export interface Limit {
  readonly calls: number;
  readonly seconds: number;
}

export const perMinute = (calls: number): Limit => ({ calls, seconds: 60 });
export const perHour = (calls: number): Limit => ({ calls, seconds: 3600 });

/** How long a process refuses a spent key without asking the database again. */
const REMEMBER_MS = 1000;

/** A key may hold a user's text. One that could not be stored would fail the calls around it. */
const storable = (key: string) =>
  /^[ -~]{1,200}$/.test(key) ? key : createHash("sha256").update(key).digest("base64url");

/** Rate limits, counted in the database so that they hold across processes. */
export class Limits {
  readonly #spent = new LRUCache<string, Date>({ max: 10_000, ttl: REMEMBER_MS });
  readonly #record = gather((calls: Call[]) => this.#recordAll(calls));

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  /** Counts a call. Gives 0 if it is within the limit, or else the seconds to wait. */
  async count(key: string, limit: Limit): Promise<number> {
    const now = this.clock.now();
    let resetsAt = this.#spent.get(key);
    if (!resetsAt || resetsAt <= now) {
      const window = await this.#record({ key: storable(key), seconds: limit.seconds });
      if (window.calls <= limit.calls) return 0;
      resetsAt = window.resetsAt;
      this.#spent.set(key, resetsAt);
    }
    return Math.ceil((resetsAt.getTime() - now.getTime()) / 1000);
  }

  /** Counts a call, and refuses it if it is past the limit. */
  async consume(key: string, limit: Limit): Promise<void> {
    const retryAfter = await this.count(key, limit);
    if (retryAfter > 0) refuse("TOO_MANY_REQUESTS", "rate-limited", { retryAfter });
  }

  /** Takes back one counted call, for limits that are meant to count only failures. */
  async refund(key: string): Promise<void> {
    const where = { key: storable(key), calls: { gt: 0 } };
    await this.db.rateLimit.updateMany({ where, data: { calls: { decrement: 1 } } });
  }

  async reset(key: string): Promise<void> {
    this.#spent.delete(key);
    await this.db.rateLimit.deleteMany({ where: { key: storable(key) } });
  }

  async forgetExpired(): Promise<void> {
    await deleteEndedWindows(this.db, this.clock.now());
  }

  /** Gives each call its window, with `calls` as its own place in it. */
  async #recordAll(calls: Call[]): Promise<Window[]> {
    const rows = await countCalls(this.db, calls, this.clock.now());
    const windows = new Map(rows.map((row) => [row.key, row]));
    return calls
      .toReversed()
      .map(({ key }) => {
        const window = windows.get(key) as Window;
        windows.set(key, { ...window, calls: window.calls - 1 });
        return window;
      })
      .reverse();
  }
}
