import { pino } from "pino";

/** Backs up a snapshot of the embedded database. Other threads have no use for what it loads. */
async function backUpCopy(copy: string, path: string, now: Date) {
  const { openPglite } = await import("../platform/database/pglite");
  const { backUp } = await import("./backup");
  const { connections, close } = await openPglite(copy, pino({ enabled: false }));
  return backUp(connections, path, now).finally(close);
}

export const operationsTasks = { backUpCopy };
