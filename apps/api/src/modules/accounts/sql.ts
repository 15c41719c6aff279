import type { GameKind, GameStatus } from "@itsumoji/core/game";
import { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { type IdPage, idsOf, PAGE } from "../../platform/database/pages";
import { manyRows } from "../../platform/sql";

/** Without the lock, the last two admins could leave, or remove each other, at the same moment. */
export const lockAdmins = (tx: Tx) => tx.$queryRaw<{ id: string }[]>`
  SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;

/** A player's games that have a guess, oldest first. No index has this order, so it is worked out once. */
export const gamePages = (db: Tx, playerId: string) => db.$queryRaw<IdPage[]>`
  SELECT json_agg(id)::text AS ids FROM (
    SELECT id, (row_number() OVER (ORDER BY "createdAt", id) - 1) / ${PAGE} AS page
    FROM "Game" WHERE "playerId" = ${playerId} AND turns > 0
  ) numbered GROUP BY page ORDER BY page`;

export interface StoredGame {
  readonly id: string;
  readonly kind: GameKind;
  readonly list: string;
  readonly listName: string;
  readonly version: number;
  readonly day: string | null;
  readonly number: number | null;
  readonly status: GameStatus;
  readonly guesses: string[];
  /** Four boards have four, parted by spaces. */
  readonly answer: string;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly assisted: boolean;
  readonly void: boolean;
  readonly late: boolean;
  readonly counts: boolean;
  readonly startedAt: string | null;
  readonly finishedAt: string | null;
}

const ISO = 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"';

export const gamesOnPage = (db: Tx, page: IdPage) =>
  manyRows<StoredGame>(
    db,
    Prisma.sql`
      SELECT g.id, g.kind, g."listId" AS list, l.name AS "listName", g.version, g.day, z.number,
        g.status, g.guesses, array_to_string(g.answer || g."otherAnswers", ' ') AS answer, g.hard,
        g.hints, g.assisted,
        CASE g.kind WHEN 'fourDaily' THEN z."fourVoid" ELSE z.void END IS TRUE AS void, g.late,
        g.counts IS TRUE AS counts, to_char(g."startedAt", ${ISO}) AS "startedAt",
        to_char(g."finishedAt", ${ISO}) AS "finishedAt"
      FROM "Game" g JOIN "List" l ON l.id = g."listId"
      LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
      WHERE g.id = ANY(${idsOf(page)}) ORDER BY g."createdAt", g.id`,
  );
