import { perMinute } from "../platform/limits";
import { daysBefore } from "../platform/retention";
import { adminProcedure, router } from "../platform/trpc";
import { ownBackups } from "./own-backups";

/** These join the studio's procedures, under `admin`. */
export const operationsRouter = router({
  /** Null on PostgreSQL, whose backups are the operator's. */
  lastBackup: adminProcedure(perMinute(120)).query(({ ctx: { platform } }) => {
    if (platform.config.databaseUrl) return null;
    const madeAt = ownBackups(platform.config)[0]?.madeAt;
    return {
      madeAt: madeAt?.toISOString() ?? null,
      isOverdue: madeAt !== undefined && madeAt < daysBefore(platform.clock.now(), 2),
    };
  }),
});
