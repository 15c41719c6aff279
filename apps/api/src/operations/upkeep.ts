import type { Job } from "../platform/jobs";
import type { Platform } from "../platform/platform";
import { removeAbandonedGuests } from "./abandoned-guests";
import { clearScratch } from "./leftovers";
import { dailyBackup } from "./own-backups";
import { vacuumGrownTables } from "./sql";

/** PGlite has no background processes. This stands in for autovacuum and the checkpointer. */
async function vacuumPglite({ config, db, database }: Platform): Promise<void> {
  if (config.databaseUrl) return;
  await vacuumGrownTables(db);
  // Keeps short the log that a start after a crash must replay.
  await database.checkpoint();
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
  dailyBackup,
  { name: "forget-rate-limits", everySeconds: 600, run: forgetEndedCounts },
  { name: "forget-expired-secrets", everySeconds: 3600, run: forgetExpiredSecrets },
  { name: "remove-abandoned-guests", everySeconds: 86_400, run: removeAbandonedGuests },
  { name: "clear-scratch", everySeconds: 300, run: ({ config }) => clearScratch(config.dataDir) },
  { name: "vacuum", everySeconds: 300, run: vacuumPglite },
];
