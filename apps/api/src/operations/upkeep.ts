import type { Job } from "../platform/jobs";
import type { Platform } from "../platform/platform";
import { removeAbandonedGuests } from "./abandoned-guests";
import { clearScratch } from "./leftovers";

/**
 * PGlite has no background processes. This stands in for autovacuum: a table that has grown by a
 * fifth has its dead rows reclaimed and its statistics, and so its query plans, refreshed.
 */
async function vacuumPglite({ config, database }: Platform): Promise<void> {
  if (config.databaseUrl) return;
  const { connections } = database;
  const { rows } = await connections.query<{ name: string }>(
    `SELECT oid::regclass::text AS name FROM pg_class
     WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
       AND pg_relation_size(oid) / 8192 > relpages * 1.2`,
  );
  // One table at a time, so that players get their turns in between.
  for (const { name } of rows) await connections.query(`VACUUM ANALYZE ${name}`);
  // Keeps short the log that a start after a crash must replay.
  await connections.query("CHECKPOINT");
}

/** Better Auth deletes these only when someone presents them. It dates them by the system clock. */
async function forgetExpiredSecrets({ db }: Platform): Promise<void> {
  const where = { expiresAt: { lt: new Date() } };
  await db.session.deleteMany({ where });
  await db.verification.deleteMany({ where });
}

async function forgetEndedCounts({ db, limits, clock }: Platform): Promise<void> {
  await limits.forgetExpired();
  await db.addressUsage.deleteMany({ where: { resetsAt: { lte: clock.now() } } });
}

export const upkeep: readonly Job[] = [
  { name: "forget-rate-limits", everySeconds: 600, run: forgetEndedCounts },
  { name: "forget-expired-secrets", everySeconds: 3600, run: forgetExpiredSecrets },
  { name: "remove-abandoned-guests", everySeconds: 86_400, run: removeAbandonedGuests },
  { name: "clear-scratch", everySeconds: 300, run: ({ config }) => clearScratch(config.dataDir) },
  { name: "vacuum", everySeconds: 300, run: vacuumPglite },
];
