// A backup works on copies as large as the database. These must not outlast one that is cut short.
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { dialHolder } from "../platform/database/folder-lock";

/** In the data folder, for the server's copies of its database and for uploaded backups. */
export const SCRATCH = "scratch";

/** Whatever is still wanted is written to, or locked, well within this time. */
const ABANDONED_AFTER_MS = 10 * 60_000;

const UNFINISHED = /\.[0-9a-f]{8}\.itsumoji-part$/;

export const unfinishedName = (path: string) => `${path}.${randomUUID().slice(0, 8)}.itsumoji-part`;

/** Removes `path` after `work`, or as the process exits if that comes first. */
export async function temporarily<T>(path: string, work: () => Promise<T>): Promise<T> {
  const remove = () => rmSync(path, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    return await work();
  } finally {
    process.off("exit", remove);
    await rm(path, { recursive: true, force: true }).catch(() => {});
  }
}

async function removeAbandoned(folder: string, isOurs: (name: string) => boolean, ageMs: number) {
  for (const name of (await readdir(folder).catch(() => [])).filter(isOurs)) {
    const path = join(folder, name);
    const found = await stat(path).catch(() => undefined);
    if (!found || Date.now() - found.mtimeMs < ageMs) continue;
    const reader = await dialHolder(path);
    if (reader) reader.destroy();
    else await rm(path, { recursive: true, force: true });
  }
}

/** Clears what killed backups left in a data folder. A copy that a backup is reading stays. */
export const clearScratch = (dataDir: string, ageMs = ABANDONED_AFTER_MS) =>
  removeAbandoned(join(dataDir, SCRATCH), () => true, ageMs);

/** Clears what killed backups left in the folder of the backup file `path`. */
export const clearUnfinished = (path: string) =>
  removeAbandoned(dirname(path), (name) => UNFINISHED.test(name), ABANDONED_AFTER_MS).catch(
    () => {},
  );
