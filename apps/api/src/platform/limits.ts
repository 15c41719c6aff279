import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "./clock";
import { gather } from "./database/gather";
import type { Sql } from "./database/sql";
import { refuse } from "./refusal";

/** At most `calls` in each window of `seconds`. */
export interface Limit {
  readonly calls: number;
  readonly seconds: number;
}

export const perMinute = (calls: number): Limit => ({ calls, seconds: 60 });
export const perHour = (calls: number): Limit => ({ calls, seconds: 3600 });

interface Call {
  readonly key: string;
  readonly amount: number;
  readonly seconds: number;
}

interface Window {
  key: string;
  calls: number;
  resetsAt: Date;
}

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
    private readonly sql: Sql,
    private readonly clock: Clock,
  ) {}

  /** Adds any amount to a count that lasts `seconds`, and gives the count with it. */
  add(key: string, amount: number, seconds: number): Promise<Window> {
    return this.#record({ key: storable(key), amount, seconds });
  }

  /** Counts a call. Gives 0 if it is within the limit, or else the seconds to wait. */
  async count(key: string, limit: Limit): Promise<number> {
    const now = this.clock.now();
    let resetsAt = this.#spent.get(key);
    if (!resetsAt || resetsAt <= now) {
      const window = await this.add(key, 1, limit.seconds);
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
    await this
      .sql`UPDATE "RateLimit" SET calls = calls - 1 WHERE key = ${storable(key)} AND calls > 0`;
  }

  async reset(key: string): Promise<void> {
    this.#spent.delete(key);
    await this.sql`DELETE FROM "RateLimit" WHERE key = ${storable(key)}`;
  }

  async forgetExpired(): Promise<void> {
    await this.sql`
      DELETE FROM "RateLimit" WHERE key IN (
        SELECT key FROM "RateLimit" WHERE "resetsAt" <= ${this.clock.now()} FOR UPDATE SKIP LOCKED
      )`;
  }

  /** Gives each call its window, with `calls` as its own place in it. */
  async #recordAll(calls: Call[]): Promise<Window[]> {
    const now = this.clock.now();
    // Keys are locked in order, so that two processes cannot deadlock.
    const rows = await this.sql<Window>`
      INSERT INTO "RateLimit" AS r (key, calls, "resetsAt")
      SELECT key, sum(amount), ${now}::timestamptz + make_interval(secs => max(seconds))
      FROM unnest(${calls.map(({ key }) => key)}::text[], ${calls.map(({ seconds }) => seconds)}::int[],
        ${calls.map(({ amount }) => amount)}::int[]) AS call (key, seconds, amount)
      GROUP BY key ORDER BY key
      ON CONFLICT (key) DO UPDATE SET
        calls = excluded.calls + CASE WHEN r."resetsAt" > ${now} THEN r.calls ELSE 0 END,
        "resetsAt" = CASE WHEN r."resetsAt" > ${now} THEN r."resetsAt" ELSE excluded."resetsAt" END
      RETURNING key, calls, "resetsAt"`;
    const windows = new Map(rows.map((row) => [row.key, row]));
    return calls
      .toReversed()
      .map(({ key, amount }) => {
        const window = windows.get(key) as Window;
        windows.set(key, { ...window, calls: window.calls - amount });
        return window;
      })
      .reverse();
  }
}
