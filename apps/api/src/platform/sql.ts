// The platform's raw statements: counters that must add up across processes.
import type { Sql } from "./database/sql";
import { daysBefore, KEPT_DAYS } from "./retention";
import type { Queryable } from "./storage/holdings";

export interface Call {
  readonly key: string;
  readonly seconds: number;
}

export interface Window {
  readonly key: string;
  readonly calls: number;
  readonly resetsAt: Date;
}

/** Counts calls in their keys' windows. Keys are locked in order, so two processes cannot deadlock. */
export const countCalls = (sql: Sql, calls: Call[], now: Date) => sql<Window>`
  INSERT INTO "RateLimit" AS r (key, calls, "resetsAt")
  SELECT key, count(*), ${now}::timestamptz + make_interval(secs => max(seconds))
  FROM unnest(${calls.map(({ key }) => key)}::text[], ${calls.map(({ seconds }) => seconds)}::int[])
    AS call (key, seconds)
  GROUP BY key ORDER BY key
  ON CONFLICT (key) DO UPDATE SET
    calls = excluded.calls + CASE WHEN r."resetsAt" > ${now} THEN r.calls ELSE 0 END,
    "resetsAt" = CASE WHEN r."resetsAt" > ${now} THEN r."resetsAt" ELSE excluded."resetsAt" END
  RETURNING key, calls, "resetsAt"`;

/** Passes over the rows that are being counted, with which it could deadlock. */
export const deleteEndedWindows = (sql: Sql, now: Date) => sql`
  DELETE FROM "RateLimit" WHERE key IN (
    SELECT key FROM "RateLimit" WHERE "resetsAt" <= ${now} FOR UPDATE SKIP LOCKED
  )`;

/** Takes a connection, because it is asked in the middle of the caller's transaction. */
export async function addedByAddress(connection: Queryable, address: string, now: Date) {
  const { rows } = await connection.query<{ bytes: number; resetsAt: Date }>(
    `SELECT bytes, "resetsAt" FROM "AddressUsage" WHERE address = $1 AND "resetsAt" > $2`,
    [address, now],
  );
  return rows[0];
}

/** Gives the address's new total. */
export async function addToAddress(sql: Sql, address: string, bytes: number, now: Date) {
  const [usage] = await sql<{ bytes: number }>`
    INSERT INTO "AddressUsage" AS u (address, bytes, "resetsAt")
    VALUES (${address}, ${bytes}, ${daysBefore(now, -KEPT_DAYS.storedBytes)})
    ON CONFLICT (address) DO UPDATE SET
      bytes = excluded.bytes + CASE WHEN u."resetsAt" > ${now} THEN u.bytes ELSE 0 END,
      "resetsAt" = CASE WHEN u."resetsAt" > ${now} THEN u."resetsAt" ELSE excluded."resetsAt" END
    RETURNING bytes`;
  return usage?.bytes ?? bytes;
}
