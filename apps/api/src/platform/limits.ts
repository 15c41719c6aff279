import { LRUCache } from "lru-cache";
import type { Pool } from "pg";
import type { Clock } from "./clock";
import { refuse } from "./refusal";

/** At most `calls` in each window of `seconds`. */
export interface Limit {
  readonly calls: number;
  readonly seconds: number;
}

export const perMinute = (calls: number): Limit => ({ calls, seconds: 60 });
export const perHour = (calls: number): Limit => ({ calls, seconds: 3600 });

const COUNT = `
  INSERT INTO "RateLimit" AS r (key, calls, "resetsAt") VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    calls = CASE WHEN r."resetsAt" <= $2 THEN 1 ELSE r.calls + 1 END,
    "resetsAt" = CASE WHEN r."resetsAt" <= $2 THEN $3 ELSE r."resetsAt" END
  RETURNING calls, "resetsAt"`;

/** How long a process refuses a spent key without asking the database again. */
const REMEMBER_MS = 1000;

/** Rate limits, counted in the database so that they hold across processes. */
export class Limits {
  readonly #spent = new LRUCache<string, Date>({ max: 10_000, ttl: REMEMBER_MS });

  constructor(
    private readonly connections: Pool,
    private readonly clock: Clock,
  ) {}

  /** Counts a call. Gives 0 if it is within the limit, or else the seconds to wait. */
  async count(key: string, limit: Limit): Promise<number> {
    const now = this.clock.now();
    let resetsAt = this.#spent.get(key);
    if (!resetsAt || resetsAt <= now) {
      const { rows } = await this.connections.query<{ calls: number; resetsAt: Date }>({
        name: "count-call",
        text: COUNT,
        values: [key, now, new Date(now.getTime() + limit.seconds * 1000)],
      });
      const [window] = rows;
      if (!window || window.calls <= limit.calls) return 0;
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
    await this.connections.query(
      `UPDATE "RateLimit" SET calls = calls - 1 WHERE key = $1 AND calls > 0`,
      [key],
    );
  }

  async reset(key: string): Promise<void> {
    this.#spent.delete(key);
    await this.connections.query(`DELETE FROM "RateLimit" WHERE key = $1`, [key]);
  }

  async forgetExpired(): Promise<void> {
    await this.connections.query(`DELETE FROM "RateLimit" WHERE "resetsAt" <= $1`, [
      this.clock.now(),
    ]);
  }
}
