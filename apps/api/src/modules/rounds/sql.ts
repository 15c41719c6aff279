// This module's raw statements: a lock, writes that depend on the stored row, and the two reads that
// a whole class makes at each step of a round.
import type { GameStatus } from "@itsumoji/core/game";
import { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { manyRows } from "../../platform/sql";

/** Holds back the making of the round's games, until the transaction ends. */
export async function lockRound(tx: Tx, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Round" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Counts the round's open games as missed, but for those of members who were given more time. */
export const closeGames = (tx: Tx, roundId: string, at: Date) => tx.$executeRaw`
  UPDATE "Game" g SET status = 'lost', "finishedAt" = least("closesAt", ${at})
  WHERE "roundId" = ${roundId} AND status = 'playing' AND NOT EXISTS (
    SELECT FROM "Seat" s JOIN "Member" m ON m.id = s."memberId"
    WHERE s."roundId" = g."roundId" AND m."playerId" = g."playerId" AND s."closesAt" > ${at})`;

/** Gives each open game its player's present deadline. One whose time has run out keeps that. */
export const redateGames = (tx: Tx, roundId: string, now: Date) => tx.$executeRaw`
  UPDATE "Game" g SET "closesAt" = least(
    g."createdAt" + make_interval(secs => r.seconds),
    greatest(coalesce(r."endedAt", r."closesAt"), (
      SELECT s."closesAt" FROM "Seat" s JOIN "Member" m ON m.id = s."memberId"
      WHERE s."roundId" = r.id AND m."playerId" = g."playerId")))
  FROM "Round" r
  WHERE r.id = ${roundId} AND g."roundId" = r.id AND g.status = 'playing' AND g."closesAt" > ${now}`;

/** Closes the assigned words whose player's own time has run out, and gives their groups. */
export const closeOverdue = (db: Tx, now: Date) => db.$queryRaw<{ groupId: string }[]>`
  WITH overdue AS (
    SELECT g.id, r."groupId" FROM "Round" r JOIN "Game" g ON g."roundId" = r.id
    WHERE r.mode = 'assigned' AND g.status = 'playing' AND g."closesAt" <= ${now} AND r.id IN (
      SELECT id FROM "Round" WHERE "endedAt" IS NULL AND seconds IS NOT NULL
      UNION SELECT "roundId" FROM "Seat" WHERE "closesAt" IS NOT NULL)
    FOR NO KEY UPDATE OF g SKIP LOCKED
  ), closed AS (
    UPDATE "Game" SET status = 'lost', "finishedAt" = "closesAt" WHERE id IN (SELECT id FROM overdue)
  )
  SELECT DISTINCT "groupId" FROM overdue`;

export interface Place {
  readonly playerId: string;
  readonly memberId: string;
  readonly nickname: string;
  readonly isTeacher: boolean;
  /** Null until they have opened the round. */
  readonly removed: boolean | null;
  /** A later deadline of their own. */
  readonly closesAt: Date | null;
  /** Their game of the furthest word that they have begun, and that word's position. */
  readonly gameId: string | null;
  readonly reached: number;
}

/** Where each player stands in the round beside them. `call` counts the pairs from 1. */
export const placesIn = (db: Tx, roundIds: string[], playerIds: string[]) => db.$queryRaw<
  (Place & { call: number })[]
>`
  SELECT call::int, m."playerId", m.id AS "memberId", m.nickname, m."isTeacher", s.removed,
    s."closesAt", g.id AS "gameId", coalesce(g.position, 0) AS reached
  FROM unnest(${roundIds}::text[], ${playerIds}::text[]) WITH ORDINALITY AS c ("roundId", "playerId", call)
  JOIN "Round" r ON r.id = c."roundId"
  JOIN "Member" m ON m."groupId" = r."groupId" AND m."playerId" = c."playerId"
  LEFT JOIN "Seat" s ON s."roundId" = r.id AND s."memberId" = m.id
  LEFT JOIN LATERAL (
    SELECT id, position FROM "Game" WHERE "roundId" = r.id AND "playerId" = m."playerId" AND counts
    ORDER BY position DESC LIMIT 1
  ) g ON true`;

export interface RoundGame {
  readonly id: string;
  readonly playerId: string;
  readonly position: number;
  readonly status: GameStatus;
  readonly turns: number;
  readonly assisted: boolean;
  readonly finishedAt: string | null;
  /** From when the word was given to when the game ended. Negative if the clock was set back. */
  readonly ms: number;
}

export const gamesIn = (db: Tx, roundId: string, playerIds: string[], now: Date) =>
  manyRows<RoundGame>(
    db,
    Prisma.sql`
  SELECT id, "playerId", position, turns, assisted, "finishedAt",
    CASE WHEN status = 'playing' AND "closesAt" <= ${now} THEN 'lost' ELSE status::text END AS status,
    coalesce(extract(epoch FROM "finishedAt" - "createdAt") * 1000, 0)::float AS ms
  FROM "Game" WHERE "roundId" = ${roundId} AND "playerId" = ANY(${playerIds})`,
  );
