import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { Log } from "../log";
import type { Connections } from "./connections";
import { lockFolder } from "./folder-lock";
import { poolOver } from "./pglite-pool";

const START_PARAMETERS = [
  // -F would turn fsync off, and PGlite's fdatasync does nothing.
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
  ...["wal_sync_method=fsync", "shared_buffers=32MB"].flatMap((setting) => ["-c", setting]),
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
  fs.rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  syncTree(unfinished);
  fs.renameSync(unfinished, folder);
}

/** Opens the embedded database in a data folder, which no other process can then open. */
export async function openPglite(dataDir: string, log: Log): Promise<Connections> {
  const lock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, "pglite");
    if (!fs.existsSync(folder)) await createDatabase(folder);
    const pglite = await PGlite.create(folder, {
      startParams: START_PARAMETERS,
      onStderr(text) {
        // After a panic, such as a full disk, PGlite spins for ever. Its log is intact, so the
        // next start recovers every committed row.
        if (text.includes("PANIC:") && /^[^"]*\] PANIC: /.test(text)) {
          log.fatal({ reason: text }, "the database stopped");
          process.exit(1);
        }
        return false;
      },
    });
    passFsyncToDisk(pglite);
    const connections = poolOver(pglite);
    return {
      connections,
      control: lock.server,
      async close() {
        await connections.end();
        await pglite.close();
        await lock.release();
      },
    };
  } catch (error) {
    await lock.release();
    throw error;
  }
}
