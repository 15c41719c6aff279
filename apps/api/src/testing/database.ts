import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { runSql, withDatabase } from "./postgres";

export const onPostgres = inject("template").kind === "postgres";

export interface TestDatabase {
  /** The settings that lead to it. */
  readonly env: { DATA_DIR: string; DATABASE_URL?: string };
  remove(): Promise<void>;
}

/** A new database of the kind that this run is testing. */
export async function createTestDatabase(
  from: "blank" | "migrated" | "seeded",
): Promise<TestDatabase> {
  const template = inject("template");
  const DATA_DIR = mkdtempSync(join(tmpdir(), "itsumoji-test-"));
  const removeFolder = async () => rmSync(DATA_DIR, { recursive: true, force: true });
  if (template.kind === "pglite") {
    if (from !== "blank") cpSync(join(template.folder, from), DATA_DIR, { recursive: true });
    return { env: { DATA_DIR }, remove: removeFolder };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await runSql(
    template.url,
    `CREATE DATABASE ${name} TEMPLATE ${from === "blank" ? "template0" : from}`,
  );
  return {
    env: { DATA_DIR, DATABASE_URL: withDatabase(template.url, name) },
    async remove() {
      await runSql(template.url, `DROP DATABASE ${name} WITH (FORCE)`);
      await removeFolder();
    },
  };
}
