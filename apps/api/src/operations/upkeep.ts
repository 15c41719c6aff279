import type { Job } from "../platform/module";
import type { Platform } from "../platform/platform";
import { removeAbandonedGuests } from "./abandoned-guests";

/**
 * PGlite has no background processes, so nothing else would reclaim dead rows, refresh the
 * planner's statistics or shorten the log that a restart must replay.
 */
async function vacuumPglite({ config, database }: Platform): Promise<void> {
  if (config.databaseUrl) return;
  const { connections } = database;
  const { rows } = await connections.query<{ name: string }>(
    `SELECT oid::regclass::text AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`,
  );
  // One table at a time, so that players get their turns in between.
  for (const { name } of rows) await connections.query(`VACUUM ANALYZE ${name}`);
  await connections.query("CHECKPOINT");
}

export const upkeep: readonly Job[] = [
  { name: "forget-rate-limits", everySeconds: 600, run: ({ limits }) => limits.forgetExpired() },
  { name: "remove-abandoned-guests", everySeconds: 86_400, run: removeAbandonedGuests },
  { name: "vacuum", everySeconds: 6 * 3600, run: vacuumPglite },
];
