import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtInLists, listHash } from "@itsumoji/words";
import { modules } from "../modules";
import { type Environment, readConfig } from "../platform/config";
import { readMigrations } from "../platform/database/migrate";
import { startModules } from "../platform/lifecycle";
import { openPlatform } from "../platform/platform";
import { runSql, withDatabase } from "./postgres";

// Tests copy a database and do not build one. There are two to copy: "migrated", and "seeded",
// which also has the built-in lists and their puzzles as of DEFAULT_NOW.

/** Noon in Tokyo on a Tuesday. */
export const DEFAULT_NOW = "2030-01-15T03:00:00Z";

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const CACHE = at("../../node_modules/.cache/pglite");
/** The code that decides what seeding stores. */
const SEEDING = [
  "../modules/lists",
  "../modules/lists/releases",
  "../modules/lists/schedule",
  "../modules/lists/versions",
  "../modules/lists/words",
  "../../../../packages/core/src/calendar",
];

async function build(settings: Environment, { seed }: { seed: boolean }): Promise<void> {
  // With a secret given none is stored, so each copy generates its own.
  const config = readConfig({ ...settings, SECRET: "-".repeat(32) });
  const platform = await openPlatform(config, { clock: { now: () => new Date(DEFAULT_NOW) } });
  await startModules(platform, seed ? modules : []).finally(platform.close);
}

/** The folder of the PGlite templates, which are kept until something that made them changes. */
export async function pgliteTemplates(): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(readMigrations()));
  for (const { id } of builtInLists) hash.update(listHash(id));
  for (const source of SEEDING.map(at)) {
    for (const name of readdirSync(source).filter((file) => /(?<!\.test)\.ts$/.test(file))) {
      hash.update(readFileSync(join(source, name)));
    }
  }
  const folder = join(CACHE, hash.digest("hex").slice(0, 12));
  if (existsSync(folder)) return folder;
  rmSync(CACHE, { recursive: true, force: true });
  const unfinished = join(CACHE, "new");
  await build({ DATA_DIR: join(unfinished, "migrated") }, { seed: false });
  cpSync(join(unfinished, "migrated"), join(unfinished, "seeded"), { recursive: true });
  await build({ DATA_DIR: join(unfinished, "seeded") }, { seed: true });
  renameSync(unfinished, folder);
  return folder;
}

export async function createPostgresTemplates(url: string): Promise<void> {
  for (const name of ["migrated", "seeded"]) {
    await runSql(url, `CREATE DATABASE ${name}`);
    await build({ DATABASE_URL: withDatabase(url, name) }, { seed: name === "seeded" });
  }
}
