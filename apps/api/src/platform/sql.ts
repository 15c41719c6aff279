// The platform's raw statements: counters that must add up across processes, and the look-up that
// every signed-in request makes.
import type { Prisma } from "../generated/client";
import type { Tx } from "./database/database";
import { daysBefore, KEPT_DAYS } from "./retention";
import type { Queryable } from "./storage/holdings";

/**
 * Reads rows as one JSON text, which the event loop parses far sooner than Prisma builds rows.
 * A date arrives as text.
 */
export async function manyRows<Row>(db: Tx, query: Prisma.Sql): Promise<Row[]> {
  const [found] = await db.$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(found)::text AS rows FROM (${query}) found`;
  return JSON.parse(found?.rows ?? "[]");
}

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
export const countCalls = (db: Tx, calls: Call[], now: Date) => db.$queryRaw<Window[]>`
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
export const deleteEndedWindows = (db: Tx, now: Date) => db.$executeRaw`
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

export interface Usage {
  readonly address: string;
  readonly bytes: number;
}

/** Gives the addresses' new totals. */
export const addToAddresses = (db: Tx, added: Usage[], now: Date) => db.$queryRaw<Usage[]>`
  INSERT INTO "AddressUsage" AS u (address, bytes, "resetsAt")
  SELECT address, sum(bytes), ${daysBefore(now, -KEPT_DAYS.storedBytes)}
  FROM json_to_recordset(${JSON.stringify(added)}) AS added (address text, bytes float)
  GROUP BY address ORDER BY address
  ON CONFLICT (address) DO UPDATE SET
    bytes = excluded.bytes + CASE WHEN u."resetsAt" > ${now} THEN u.bytes ELSE 0 END,
    "resetsAt" = CASE WHEN u."resetsAt" > ${now} THEN u."resetsAt" ELSE excluded."resetsAt" END
  RETURNING address, bytes`;

export interface User {
  readonly id: string;
  readonly email: string;
  readonly emailVerified: boolean;
  readonly name: string;
  readonly role: "player" | "admin";
  readonly sessionId: string;
  /** Null until the account's first call makes it a player. */
  readonly playerId: string | null;
}

/** Better Auth dates sessions by the system clock. */
export const usersOfSessions = (db: Tx, ids: string[]) => db.$queryRaw<User[]>`
  SELECT u.id, u.email, u."emailVerified", u.name, u.role::text, s.id AS "sessionId",
    p.id AS "playerId"
  FROM "Session" s JOIN "User" u ON u.id = s."userId" LEFT JOIN "Player" p ON p."userId" = u.id
  WHERE s.id = ANY(${ids}) AND s."expiresAt" > ${new Date()}`;
