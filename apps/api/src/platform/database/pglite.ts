import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { Log } from "../log";
import { OperatorError } from "../operator-error";
import type { Connections } from "./connections";
import { checkFiles, checkTables, DamagedFolder, forgetFiles, listFiles } from "./folder-check";
import { lockFolder } from "./folder-lock";
import { poolOver } from "./pglite-pool";

const START_PARAMETERS = [
  // -F would turn fsync off, and PGlite's fdatasync does nothing.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  // With truncation off, a file that has shrunk is sure to be damaged.
  ...["wal_sync_method=fsync", "shared_buffers=32MB", "vacuum_truncate=off"].flatMap((setting) => [
    "-c",
    setting,
  ]),
];

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** PGlite's file layer has no fsync. This reaches into it, so its version is pinned and tested. */
function passFsyncToDisk(pglite: PGlite): void {
  (pglite.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
}

function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      syncTree(path);
    } else {
      const file = fs.openSync(path, "r+");
      fs.fsyncSync(file);
      fs.closeSync(file);
    }
  }
}

/** Builds the database aside, so that a first start that is cut short leaves nothing half made. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.mkdirSync(unfinished, { recursive: true });
  for (const name of fs.readdirSync(unfinished))
    fs.rmSync(join(unfinished, name), { recursive: true });
  await (await PGlite.create(unfinished)).close();
  syncTree(unfinished);
  fs.renameSync(unfinished, folder);
}

/** Whether a server has run here before, other than one whose first start was cut short. */
const hasHeldSite = (dataDir: string) =>
  ["pglite", "backups"].some((name) => fs.existsSync(join(dataDir, name))) ||
  (fs.existsSync(join(dataDir, "lock")) && !fs.existsSync(join(dataDir, "pglite.new")));

async function start(dataDir: string, folder: string, log: Log): Promise<PGlite> {
  const isListed = checkFiles(dataDir, folder);
  let isStarting = true;
  let cause: string | undefined;
  let pglite: PGlite | undefined;
  try {
    pglite = await PGlite.create(folder, {
      startParams: START_PARAMETERS,
      onStderr(text) {
        const [, level, message] = /^[^"]*\] (PANIC|FATAL): +(.*)/.exec(text) ?? [];
        cause ??= message;
        // After a panic, such as a full disk, PGlite spins for ever. Its log is intact, so the
        // next start recovers every committed row.
        if (level && isStarting) throw new Error(message);
        if (level === "PANIC") {
          log.fatal({ reason: text }, "the database stopped");
          process.exit(1);
        }
        return false;
      },
    });
    isStarting = false;
    passFsyncToDisk(pglite);
    if (!isListed) await checkTables(pglite);
    return pglite;
  } catch (error) {
    await pglite?.close();
    const why = cause ?? (error as Error).message;
    if (/No space left|Permission denied|Read-only|quota/i.test(why)) {
      throw new OperatorError(`The database in ${dataDir} cannot be opened: ${why}.`);
    }
    throw new DamagedFolder(dataDir, why);
  }
}

/** Opens the embedded database in a data folder, which no other process can then open. */
export async function openPglite(dataDir: string, log: Log): Promise<Connections> {
  const folder = join(dataDir, "pglite");
  const isNew = !hasHeldSite(dataDir);
  const lock = await lockFolder(dataDir);
  try {
    if (!fs.existsSync(folder)) {
      if (!isNew) throw new DamagedFolder(dataDir, "its folder pglite is missing");
      await createDatabase(folder);
    }
    const pglite = await start(dataDir, folder, log);
    const connections = poolOver(pglite);
    let reshaping = 0;
    async function checkpoint(): Promise<void> {
      const onlyConnection = await connections.connect();
      try {
        await onlyConnection.query("CHECKPOINT");
        if (reshaping === 0) listFiles(folder, "open");
      } finally {
        onlyConnection.release();
      }
    }
    return {
      connections,
      control: lock.server,
      checkpoint,
      async reshape(work) {
        reshaping++;
        forgetFiles(folder);
        return work().finally(() => reshaping--);
      },
      async close() {
        try {
          await connections.end();
          await pglite.close();
          listFiles(folder, "closed");
        } finally {
          await lock.release();
        }
      },
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}
