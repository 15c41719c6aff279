import type { Pool } from "pg";
import { inTransaction } from "../platform/database/transaction";
import type { Platform } from "../platform/platform";
import { daysBefore, KEPT_DAYS } from "../platform/retention";

const PLAYERS_AT_ONCE = 1000;

/**
 * The condition that a player `p` is a guest with nothing to lose as of `$2`: no guess, no recent
 * game, and no row anywhere else. The tables are read from the catalogue, so a new one counts too.
 */
async function abandonment(connections: Pool): Promise<string> {
  const { rows } = await connections.query<{ clause: string }>(
    `SELECT format('NOT EXISTS (SELECT FROM %s o WHERE o.%I = p.id)', conrelid::regclass, attname) AS clause
     FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
     WHERE contype = 'f' AND confrelid = '"Player"'::regclass AND conrelid <> '"Game"'::regclass`,
  );
  return [
    `p.id = ANY($1) AND p."userId" IS NULL AND p."createdAt" < $2`,
    `NOT EXISTS (SELECT FROM "Game" g WHERE g."playerId" = p.id AND (g.turns > 0 OR g."createdAt" >= $2))`,
    ...rows.map(({ clause }) => clause),
  ].join(" AND ");
}

/** Deletes guests who opened the page, never guessed, and have not been back for a month. */
export async function removeAbandonedGuests({ database, clock, log }: Platform): Promise<number> {
  const { connections } = database;
  const cutoff = daysBefore(clock.now(), KEPT_DAYS.idleGuest).toISOString();
  const abandoned = await abandonment(connections);
  const ids = async (sql: string, values: unknown[]) =>
    (await connections.query<{ id: string }>(sql, values)).rows.map(({ id }) => id);

  let removed = 0;
  for (let after: string | undefined = ""; after !== undefined; ) {
    const next: string[] = await ids(
      `SELECT id FROM "Player" WHERE id > $1 ORDER BY id LIMIT ${PLAYERS_AT_ONCE}`,
      [after],
    );
    after = next.at(-1);
    const found = await ids(`SELECT id FROM "Player" p WHERE ${abandoned}`, [next, cutoff]);
    if (found.length === 0) continue;
    removed += await inTransaction(connections, async (client) => {
      // Locked and then judged again, so that a guest who comes back just now keeps their guess.
      await client.query(`SELECT FROM "Player" WHERE id = ANY($1) ORDER BY id FOR UPDATE`, [found]);
      await client.query(`SELECT FROM "Game" WHERE "playerId" = ANY($1) FOR UPDATE`, [found]);
      return (
        (await client.query(`DELETE FROM "Player" p WHERE ${abandoned}`, [found, cutoff]))
          .rowCount ?? 0
      );
    });
  }
  if (removed > 0) log.info({ removed }, "removed abandoned guests");
  return removed;
}
