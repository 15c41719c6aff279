import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readConfig } from "../platform/config";
import { readMigrations } from "../platform/database/migrate";
import { openPlatform } from "../platform/platform";

const CACHE = fileURLToPath(new URL("../../node_modules/.cache/pglite", import.meta.url));

/** A migrated PGlite data folder for tests to copy. It is kept until the migrations change. */
export async function pgliteTemplate(): Promise<string> {
  const name = createHash("sha256")
    .update(JSON.stringify(readMigrations()))
    .digest("hex")
    .slice(0, 12);
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  for (const old of readdirSync(CACHE)) rmSync(join(CACHE, old), { recursive: true });
  const unfinished = `${folder}.new`;
  // With a secret given none is stored, so each copy generates its own.
  await (await openPlatform(readConfig({ DATA_DIR: unfinished, SECRET: name.repeat(3) }))).close();
  renameSync(unfinished, folder);
  return folder;
}
