// PostgreSQL takes a short table file for a small table, and PGlite takes a folder with no
// PG_VERSION for a new one. So the folder keeps a list of its files, which is checked before it is
// opened. A file never shrinks or goes, except in a migration or a restore.
import fs from "node:fs";
import { join, sep } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { z } from "zod";
import { OperatorError } from "../operator-error";

export class DamagedFolder extends OperatorError {
  constructor(dataDir: string, why: string) {
    super(`The database in ${dataDir} is damaged: ${why}.`);
  }
}

const LIST = "itsumoji-files.json";
/** The least size of each file and folder. */
type Sizes = Record<string, number>;

/** What PostgreSQL removes, renames or rebuilds by itself. */
const PASSING =
  /^(itsumoji-|postmaster\.|pg_(wal|stat|stat_tmp|subtrans|notify|serial)\/)|pg_internal\.init|pgsql_tmp|\/t\d+_|_(fsm|vm)$|\/\.|^\.|Thumbs\.db$/;

const PAGE = 8192;
const LOG_FILE_BYTES = 16 * 1024 * 1024;

function readList(folder: string): Sizes | undefined {
  try {
    return z
      .record(z.string(), z.int())
      .parse(JSON.parse(fs.readFileSync(join(folder, LIST), "utf8")));
  } catch {
    return undefined;
  }
}

function writeList(folder: string, sizes: Sizes): void {
  fs.writeFileSync(join(folder, `${LIST}.new`), JSON.stringify(sizes), { flush: true });
  fs.renameSync(join(folder, `${LIST}.new`), join(folder, LIST));
}

/** A crash empties the unlogged tables, so they are listed only while the database is closed. */
const withoutUnlogged = (sizes: Sizes): Sizes =>
  Object.fromEntries(Object.entries(sizes).filter(([name]) => !(`${name}_init` in sizes)));

/** Call it straight after a checkpoint. What is written later is in the log, and is replayed. */
export function listFiles(folder: string, state: "open" | "closed"): void {
  const sizes = readList(folder) ?? {};
  for (const path of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const name = path.replaceAll(sep, "/");
    if (PASSING.test(name)) continue;
    const file = fs.statSync(join(folder, name));
    const size = file.isFile() && !name.endsWith(".conf") ? file.size : 0;
    sizes[name] = Math.max(size, sizes[name] ?? 0);
  }
  writeList(folder, state === "open" ? withoutUnlogged(sizes) : sizes);
}

export const forgetFiles = (folder: string) => fs.rmSync(join(folder, LIST), { force: true });

/** The log file that holds the last checkpoint, whose position is at byte 32 of the control file. */
function checkpointFile(folder: string): string {
  const position = fs.readFileSync(join(folder, "global/pg_control")).readBigUInt64LE(32);
  const parts = [1n, position >> 32n, (position >> 24n) & 0xffn];
  return `pg_wal/${parts.map((part) => part.toString(16).toUpperCase().padStart(8, "0")).join("")}`;
}

/** Refuses a folder that lacks a file or part of one. False if it has no list to be sure by. */
export function checkFiles(dataDir: string, folder: string): boolean {
  function require(name: string, least: number): void {
    const size = fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size;
    if (size === undefined) throw new DamagedFolder(dataDir, `pglite/${name} is missing`);
    if (size >= least) return;
    throw new DamagedFolder(dataDir, `pglite/${name} has ${size} of its ${least} bytes`);
  }
  const listed = readList(folder);
  const sizes = { PG_VERSION: 2, "global/pg_control": PAGE, ...listed };
  for (const [name, least] of Object.entries(sizes)) require(name, least);
  require(checkpointFile(folder), LOG_FILE_BYTES);
  for (const name of fs.readdirSync(join(folder, "pg_wal"))) {
    if (/^[0-9A-F]{24}$/.test(name)) require(`pg_wal/${name}`, LOG_FILE_BYTES);
  }
  if (listed) writeList(folder, withoutUnlogged(listed));
  return listed !== undefined;
}

/** For a folder with no list. A table's index knows of the rows that its own file has lost. */
export async function checkTables(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query<{ name: string; path: string; kind: string; short: boolean }>(
    `SELECT oid::regclass::text AS name, pg_relation_filepath(oid) AS path, relkind AS kind,
       pg_relation_size(oid) % ${PAGE} > 0 OR relpersistence = 'p' AND pg_relation_size(oid) < relpages::bigint * ${PAGE} AS short
     FROM pg_class WHERE relkind IN ('r', 't', 'i') AND oid >= 16384`,
  );
  const short = rows.find((row) => row.short);
  if (short) throw new Error(`pglite/${short.path} is short or missing`);
  await pglite.transaction(async (tx) => {
    await tx.exec("SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off");
    for (const { name, kind } of rows)
      if (kind !== "i") await tx.exec(`SELECT count(*) FROM ${name}`);
  });
}
