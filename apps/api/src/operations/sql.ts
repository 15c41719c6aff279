// Upkeep's raw statements. Backup and restore use the bare driver instead, since they work on the
// schema of any release, and Prisma knows only this one's.
import { Prisma } from "../generated/client";
import type { Db, Tx } from "../platform/database/database";

/** For each table but Game that refers to players, the condition that it has no row of player `p`. */
export async function unreferenced(db: Db): Promise<Prisma.Sql> {
  const rows = await db.$queryRaw<{ clause: string }[]>`
    SELECT format('NOT EXISTS (SELECT FROM %s o WHERE o.%I = p.id)', conrelid::regclass, attname) AS clause
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
    WHERE contype = 'f' AND confrelid = '"Player"'::regclass AND conrelid <> '"Game"'::regclass`;
  return Prisma.raw(rows.map(({ clause }) => clause).join(" AND "));
}

/** Which of these players are guests with no guess, no game since `cutoff`, and no other row. */
export async function abandonedAmong(db: Tx, ids: string[], cutoff: Date, noRows: Prisma.Sql) {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Player" p
    WHERE p.id = ANY(${ids}) AND p."userId" IS NULL AND p."createdAt" < ${cutoff} AND ${noRows}
      AND NOT EXISTS (
        SELECT FROM "Game" g WHERE g."playerId" = p.id AND (g.turns > 0 OR g."createdAt" >= ${cutoff}))`;
  return rows.map(({ id }) => id);
}

export async function lockPlayersAndGames(tx: Tx, ids: string[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ANY(${ids}) ORDER BY id FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Game" WHERE "playerId" = ANY(${ids}) FOR UPDATE`;
}

/** Reclaims the dead rows of each table that has grown by a fifth, and refreshes its statistics. */
export async function vacuumGrownTables(db: Db): Promise<void> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
      AND pg_relation_size(oid) / 8192 > relpages * 1.2`;
  // One table at a time, so that players get their turns in between.
  for (const { name } of tables) await db.$executeRaw`VACUUM ANALYZE ${Prisma.raw(name)}`;
}
