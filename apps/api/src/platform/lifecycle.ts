import { inTransaction, LOCKS } from "./database/transaction";
import type { Module } from "./module";
import type { Platform } from "./platform";

/** Runs every module's start-up work. Processes that share a database take turns. */
export async function startModules(platform: Platform, modules: readonly Module[]): Promise<void> {
  const startAll = async () => {
    for (const module of modules) await module.start?.(platform);
  };
  // PGlite's folder lock already keeps others out, and it has no connection to spare.
  if (!platform.config.databaseUrl) return startAll();
  await inTransaction(platform.database.connections, async (client) => {
    await client.query("SELECT pg_advisory_xact_lock($1)", [LOCKS.start]);
    await startAll();
  });
}
