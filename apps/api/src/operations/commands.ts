import { randomUUID } from "node:crypto";
import { createReadStream, existsSync, realpathSync } from "node:fs";
import { rename, stat } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Grant, grantAdmin } from "../modules/studio";
import type { Config } from "../platform/config";
import { type Database, openDatabase } from "../platform/database/database";
import { DamagedFolder } from "../platform/database/folder-check";
import { dialHolder, FolderInUse, lockFolder } from "../platform/database/folder-lock";
import { createLog } from "../platform/log";
import { OperatorError } from "../platform/operator-error";
import { backUp, type Counts } from "./backup";
import { verifyBackupFile } from "./backup-file";
import { sendOrder } from "./control";
import { clearScratch, SCRATCH, temporarily } from "./leftovers";
import { adviseOnDamage, openSite } from "./open-site";
import { restore } from "./restore";

const PATIENCE_MS = 60_000;

interface Ways<T> {
  direct(): Promise<T>;
  throughServer(holder: Socket): Promise<T | undefined>;
}

/** Works on the database itself, or through the server that holds its PGlite folder. */
async function eitherWay<T>(config: Config, ways: Ways<T>): Promise<T> {
  if (config.databaseUrl) return ways.direct();
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const holder = await dialHolder(config.dataDir);
    try {
      const outcome = await (holder ? ways.throughServer(holder) : ways.direct());
      if (outcome !== undefined) return outcome;
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
    await sleep(250);
  }
  throw new FolderInUse(config.dataDir);
}

async function withDatabase<T>(
  config: Config,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(config, createLog(config));
  return work(database).finally(() => database.close());
}

/** A mistyped folder must not quietly become a new, empty site. */
function requireSite({ databaseUrl, dataDir }: Config): void {
  if (databaseUrl || ["pglite", "backups"].some((name) => existsSync(join(dataDir, name)))) return;
  throw new OperatorError(
    `There is no database in ${dataDir}. Name the folder with --data, or set DATABASE_URL.`,
  );
}

/** A backup would replace a pipe or a device with its file, and a restore reads more than once. */
async function isExistingFile(verb: string, path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (!found || found.isFile()) return found !== undefined;
  const kind = found.isDirectory() ? "a folder" : "a pipe or a device";
  throw new OperatorError(`Cannot ${verb} ${path}: it is ${kind}. Name a file.`);
}

export async function backUpSite(config: Config, file: string): Promise<Counts> {
  requireSite(config);
  // A link stays, and the file that it leads to is replaced.
  const path = (await isExistingFile("write", file)) ? realpathSync(file) : file;
  await clearScratch(config.dataDir);
  const from = (source: Config) =>
    withDatabase(source, ({ connections }) => backUp(connections, path, new Date()));
  return eitherWay(config, {
    direct: () => from(config).catch((error) => adviseOnDamage(config, error)),
    async throughServer(holder) {
      const copy = await sendOrder(holder, "snapshot", []);
      if (copy === undefined) return undefined;
      const dataDir = join(config.dataDir, copy);
      return temporarily(dataDir, () => from({ ...config, dataDir }));
    },
  });
}

/** Builds the restored database aside, and keeps the damaged one, which may hold later games. */
async function replaceDamaged(config: Config, path: string): Promise<Counts> {
  const lock = await lockFolder(config.dataDir);
  const dataDir = join(config.dataDir, SCRATCH, randomUUID());
  const folder = join(config.dataDir, "pglite");
  return temporarily(dataDir, async () => {
    const counts = await withDatabase({ ...config, dataDir }, (database) =>
      restore(database, path),
    );
    if (existsSync(folder)) await rename(folder, `${folder}.damaged-${Date.now()}`);
    await rename(join(dataDir, "pglite"), folder);
    return counts;
  }).finally(lock.release);
}

export async function restoreSite(config: Config, path: string): Promise<Counts> {
  // Checked before anything is opened, so that a bad file does not even leave a data folder.
  await isExistingFile("read", path);
  await verifyBackupFile(path);
  return eitherWay(config, {
    direct: () =>
      withDatabase(config, (database) => restore(database, path)).catch((error) => {
        if (error instanceof DamagedFolder) return replaceDamaged(config, path);
        throw error;
      }),
    throughServer: (holder) => sendOrder(holder, "restore", createReadStream(path)),
  });
}

export async function grantAdminOnSite(config: Config, email: string): Promise<Grant> {
  requireSite(config);
  return eitherWay(config, {
    async direct() {
      const platform = await openSite(config);
      return grantAdmin(platform, email).finally(platform.close);
    },
    throughServer: (holder) => sendOrder(holder, "grant", [email]),
  });
}
