// This module's raw statements: locks, writes that depend on the stored row, and the look-up that
// every guest's request makes.
import type { JudgedAttempt } from "@itsumoji/core/stats";
import { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { lookUp } from "../../platform/database/gather";
import { perPlatform } from "../../platform/platform";

export const guestsOf = perPlatform(({ db }) =>
  lookUp(
    (ids) => db.$queryRaw<{ id: string; elsewhere: string[] }[]>`
      SELECT id, ARRAY(
        SELECT "groupId" FROM "Member" WHERE "playerId" = p.id AND "deviceId" IS NOT NULL
      ) AS elsewhere
      FROM "Player" p WHERE id = ANY(${ids}) AND "userId" IS NULL`,
    (guest) => guest.id,
  ),
);

/** Changes only the given keys, in one statement, so that two devices do not undo each other. */
export async function updateSettings<Settings>(db: Tx, id: string, changes: Settings) {
  const [saved] = await db.$queryRaw<{ settings: Settings }[]>`
    UPDATE "Player" SET settings = settings || ${JSON.stringify(changes)}::jsonb
    WHERE id = ${id} RETURNING settings`;
  return saved?.settings;
}

/** Makes changes that depend on these players' rows take turns. Gives how many there are. */
export async function lockPlayers(tx: Tx, ids: readonly string[]): Promise<number> {
  const locked = await tx.$queryRaw<unknown[]>`
    SELECT id FROM "Player" WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
  return locked.length;
}

interface Judged extends JudgedAttempt {
  readonly puzzle: string;
  readonly lookers: string[];
}

/** The games that share a puzzle with another of these players', or whose answer one looked up. */
export const lockContestedGames = (tx: Tx, playerIds: readonly string[]) => tx.$queryRaw<Judged[]>`
  WITH looks AS (SELECT * FROM "AnswerLook" WHERE "playerId" = ANY(${playerIds}))
  SELECT id, "playerId", status::text, turns, "finishedAt", counts IS TRUE AS counts, spoiled,
    concat_ws(' ', kind, "listId", day, "challengeId", "roundId", position) AS puzzle,
    ARRAY(SELECT "playerId" FROM looks WHERE ("listId", day) = (g."listId", g.day)
      AND kind <> 'fourDaily') AS lookers
  FROM "Game" g
  WHERE "playerId" = ANY(${playerIds}) AND (
    ("listId", day) IN (SELECT "listId", day FROM looks)
    OR (kind, "listId", coalesce(day, "challengeId", "roundId" || position)) IN (
      SELECT kind, "listId", coalesce(day, "challengeId", "roundId" || position) FROM "Game"
      WHERE "playerId" = ANY(${playerIds}) GROUP BY 1, 2, 3 HAVING count(*) > 1))
  FOR NO KEY UPDATE OF g`;

export interface Merge {
  readonly guestId: string;
  /** The account's player. */
  readonly playerId: string;
}

/** Also holds back new rows for either player, which a merge would miss. False if one is gone. */
export async function lockForMerge(tx: Tx, { guestId, playerId }: Merge): Promise<boolean> {
  const locked = await tx.$queryRaw<unknown[]>`
    SELECT id FROM "Player"
    WHERE (id = ${guestId} AND "userId" IS NULL) OR (id = ${playerId} AND "userId" IS NOT NULL)
    ORDER BY id FOR UPDATE`;
  return locked.length === 2;
}

/** A column that holds a player's id. */
interface Reference {
  readonly table: Prisma.ModelName;
  readonly column: string;
  /** For each unique key that it is in, the other columns. */
  readonly keys: readonly (readonly string[])[];
}

/** From the foreign keys, so that a merge cannot forget a new table. Games have rules of their own. */
export const referencesToPlayer = (tx: Tx) => tx.$queryRaw<Reference[]>`
  SELECT t.relname::text AS table, a.attname::text AS column, (
    SELECT coalesce(json_agg(ARRAY(
      SELECT attname FROM pg_attribute
      WHERE attrelid = t.oid AND attnum = ANY(i.indkey) AND attnum <> a.attnum)), '[]')
    FROM pg_index i WHERE i.indrelid = t.oid AND i.indisunique AND a.attnum = ANY(i.indkey)
  ) AS keys
  FROM pg_constraint c JOIN pg_class t ON t.oid = c.conrelid
  JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = c.conkey[1]
  WHERE c.confrelid = '"Player"'::regclass AND t.relname <> 'Game' ORDER BY 1, 2`;

/** What to do where both sides have a row. */
export interface Clash {
  /** The one with more of this stays. */
  readonly prefer?: string;
  /** Flags that stay set if either side had set them. */
  readonly either?: readonly string[];
}

const quoted = (name: string) => Prisma.raw(`"${name}"`);

/** Gives the account the guest's rows of one table, less those that would break its unique key. */
export async function moveRows(tx: Tx, { guestId, playerId }: Merge, reference: Reference & Clash) {
  const [table, column] = [quoted(reference.table), quoted(reference.column)];
  for (const key of reference.keys) {
    const equal = key.map(quoted).map((name) => Prisma.sql`own.${name} = other.${name}`);
    const same = Prisma.join([Prisma.sql`true`, ...equal], " AND ");
    for (const flag of (reference.either ?? []).map(quoted)) {
      await tx.$executeRaw`
        UPDATE ${table} own SET ${flag} = true FROM ${table} other
        WHERE own.${column} IN (${guestId}, ${playerId}) AND other.${column} IN (${guestId}, ${playerId})
          AND other.${flag} AND ${same}`;
    }
    const clash = (ownId: string, otherId: string) => Prisma.sql`
      DELETE FROM ${table} own USING ${table} other
      WHERE own.${column} = ${ownId} AND other.${column} = ${otherId}
        AND ${same}`;
    if (reference.prefer) {
      const prefer = quoted(reference.prefer);
      await tx.$executeRaw`${clash(playerId, guestId)} AND own.${prefer} < other.${prefer}`;
    }
    await tx.$executeRaw(clash(guestId, playerId));
  }
  await tx.$executeRaw`UPDATE ${table} SET ${column} = ${playerId} WHERE ${column} = ${guestId}`;
}
