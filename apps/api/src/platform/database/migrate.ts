import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientBase, Pool } from "pg";
import { MIGRATIONS_FOLDER } from "../assets";
import { OperatorError } from "../operator-error";
import { inTransaction, LOCKS } from "./transaction";

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

// Prisma's own table, so that its command-line tools understand the database too.
const HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export function readMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(join(MIGRATIONS_FOLDER, name, "migration.sql"), "utf8"),
    }));
}

export async function appliedMigrations(client: ClientBase): Promise<string[]> {
  const history = await client.query(
    "SELECT FROM pg_class WHERE oid = to_regclass('_prisma_migrations')",
  );
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows.map(({ name }) => name);
}

/** An older program would misread, and might spoil, what a newer one has stored. */
export function refuseIfNewer(
  what: "database" | "backup",
  applied: string[],
  known: Migration[],
): void {
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown === undefined) return;
  throw new OperatorError(
    `The ${what} is newer than this program (it has the migration ${unknown}). Upgrade Itsumoji.`,
  );
}

/** Applies those of `migrations` that are missing, within the caller's transaction. */
export async function applyMigrations(client: ClientBase, migrations: Migration[]): Promise<void> {
  await client.query("SELECT pg_advisory_xact_lock($1)", [LOCKS.schema]);
  await client.query(HISTORY);
  const applied = await appliedMigrations(client);
  refuseIfNewer("database", applied, migrations);
  for (const { name, sql } of migrations) {
    if (applied.includes(name)) continue;
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
    );
  }
}

/** Whether the database has yet to be given its tables, or lacks later migrations, or neither. */
export async function ageOf(connections: Pool): Promise<"blank" | "old" | "current"> {
  const [applied, known] = [await inTransaction(connections, appliedMigrations), readMigrations()];
  refuseIfNewer("database", applied, known);
  if (applied.length === 0) return "blank";
  return applied.length < known.length ? "old" : "current";
}

/** Brings the database up to date, all or nothing. Processes that start together take turns. */
export function migrate(connections: Pool, migrations = readMigrations()): Promise<void> {
  return inTransaction(connections, (client) => applyMigrations(client, migrations));
}
