import { inTransaction, LOCKS } from "./database/transaction";
import type { Job, Module } from "./module";
import type { Platform } from "./platform";

const RETRY_SECONDS = 30;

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

/** Repeats each job until the platform closes. A failed job is logged, and soon tried again. */
export function scheduleJobs(platform: Platform, jobs: readonly Job[]): void {
  for (const job of jobs) {
    let timer: NodeJS.Timeout;
    let running: Promise<void> | undefined;
    let stopped = false;
    const runIn = (seconds: number) => {
      if (stopped) return;
      timer = setTimeout(() => {
        running = job.run(platform).then(
          () => runIn(job.everySeconds),
          (err) => {
            platform.log.error({ err, job: job.name }, "a job failed");
            runIn(Math.min(job.everySeconds, RETRY_SECONDS));
          },
        );
      }, seconds * 1000).unref();
    };
    // The first run comes soon, or a server that restarts daily would never run a daily job.
    runIn(Math.min(job.everySeconds, 60 + Math.random() * 60));
    platform.onClose(async () => {
      stopped = true;
      clearTimeout(timer);
      await running;
    });
  }
}
