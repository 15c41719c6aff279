import { type ClientBase, escapeIdentifier } from "pg";
import type { Connections } from "../platform/database/connections";
import {
  appliedMigrations,
  applyMigrations,
  type Migration,
  readMigrations,
  refuseIfNewer,
} from "../platform/database/migrate";
import { signalOnCommit } from "../platform/database/relay";
import { inTransaction, LOCKS } from "../platform/database/transaction";
import { sqlStateOf } from "../platform/log";
import { OperatorError } from "../platform/operator-error";
import type { Platform } from "../platform/platform";
import type { Counts } from "./backup";
import { damaged, type Row, readBackupFile, type Section, verifyBackupFile } from "./backup-file";
import { describeTables, namesMadeBy, type Table, useStandardText } from "./tables";

export const RESTORED = "site:restored";
const BATCH_CHARACTERS = 500_000;

/** Rows that another encoding cannot hold would be taken for damage to the backup. */
async function requireUnicode(client: ClientBase): Promise<void> {
  const encoding: string = (await client.query("SHOW server_encoding")).rows[0].server_encoding;
  // SQL_ASCII stores the bytes as they come.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new OperatorError(`The database's encoding is ${encoding}. Restore into one in UTF8.`);
}

/** Removes a site that nobody has visited: its lists, its puzzles and its schema. */
async function clear(client: ClientBase, known: Migration[]): Promise<void> {
  refuseIfNewer("database", await appliedMigrations(client), known);
  const tables = (await describeTables(client, known)).map(({ name }) => name);
  for (const people of ["User", "Player"].filter((name) => tables.includes(name))) {
    const anyone = async () => (await client.query(`SELECT FROM "${people}" LIMIT 1`)).rowCount;
    // Looking first spares a live site the lock. Looking again catches a visitor in between.
    if ((await anyone()) || ((await client.query(`LOCK "${people}"`)) && (await anyone()))) {
      throw new OperatorError(
        "The database has players in it, so nothing was restored. Restore into a new data folder or an empty database.",
      );
    }
  }
  await client.query(
    `DROP TABLE IF EXISTS ${[...tables, "_prisma_migrations"].map(escapeIdentifier)}`,
  );
  await client.query(`DROP TYPE IF EXISTS ${namesMadeBy(known, "TYPE").map(escapeIdentifier)}`);
}

/** Lets tables load in any order. Gives the SQL that puts the keys back, which checks every row. */
async function liftForeignKeys(client: ClientBase, tables: Table[]): Promise<string> {
  const { rows } = await client.query<{ lift: string; put: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) AS put
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [tables.map(({ name }) => escapeIdentifier(name))],
  );
  await client.query(rows.map(({ lift }) => lift).join(";"));
  return rows.map(({ put }) => put).join(";");
}

/** Names come from the file, so only those that the schema has reach the SQL. */
function insertInto(tables: Table[], section: Section): string {
  const table = tables.find(({ name }) => name === section.table);
  const values = section.columns.map((name, index) => {
    const column = table?.columns.find((known) => known.name === name);
    if (!column) throw damaged("it names a table or column that does not exist");
    return `(r->>${index})::${column.type}`;
  });
  return `INSERT INTO ${escapeIdentifier(section.table)} (${section.columns.map(escapeIdentifier)})
    SELECT ${values} FROM jsonb_array_elements($1::jsonb) r`;
}

async function loadRows(client: ClientBase, tables: Table[], path: string): Promise<Counts> {
  const counts: Counts = {};
  let target = { table: "", sql: "" };
  let batch: Row[] = [];
  let characters = 0;
  const flush = async () => {
    if (batch.length === 0) return;
    await client.query(target.sql, [JSON.stringify(batch)]);
    counts[target.table] = (counts[target.table] ?? 0) + batch.length;
    [batch, characters] = [[], 0];
  };
  for await (const value of readBackupFile(path)) {
    if (Array.isArray(value)) {
      batch.push(value);
      for (const cell of value) characters += 4 + (cell?.length ?? 0);
      if (characters > BATCH_CHARACTERS) await flush();
    } else if ("table" in value) {
      await flush();
      target = { table: value.table, sql: insertInto(tables, value) };
      counts[value.table] = 0;
    }
  }
  await flush();
  const missing = tables.find(({ name, durable }) => durable && !(name in counts));
  if (missing) throw damaged(`it lacks the table ${missing.name}`);
  return counts;
}

/** Moves each automatic id past the rows that were loaded. */
async function advanceSequences(client: ClientBase, tables: Table[]): Promise<void> {
  for (const { name, columns } of tables) {
    for (const column of columns.filter(({ type }) => type === "integer" || type === "bigint")) {
      await client.query(
        `SELECT setval(counter, (SELECT max(${escapeIdentifier(column.name)}) FROM ${escapeIdentifier(name)}))
         FROM pg_get_serial_sequence($1, $2) counter WHERE counter IS NOT NULL`,
        [escapeIdentifier(name), column.name],
      );
    }
  }
}

/**
 * Rebuilds the schema as it was when the backup was made, loads the rows, and migrates from there.
 * All of that is one transaction, so a restore that fails changes nothing.
 */
export async function restore(
  { connections, reshape }: Connections,
  path: string,
  known = readMigrations(),
): Promise<Counts> {
  const { migrations } = await verifyBackupFile(path);
  refuseIfNewer("backup", migrations, known);
  const replace = async (client: ClientBase) => {
    await requireUnicode(client);
    await useStandardText(client);
    await client.query("SELECT pg_advisory_xact_lock($1), pg_advisory_xact_lock($2)", [
      LOCKS.start,
      LOCKS.schema,
    ]);
    await clear(client, known);
    await applyMigrations(
      client,
      known.filter(({ name }) => migrations.includes(name)),
    );
    const tables = await describeTables(client, known);
    const foreignKeys = await liftForeignKeys(client, tables);
    let counts: Counts;
    try {
      counts = await loadRows(client, tables, path);
      await client.query(foreignKeys);
    } catch (error) {
      // These classes of error are a value that does not fit, and a broken key.
      throw /^2[23]/.test(sqlStateOf(error) ?? "")
        ? damaged("its rows do not fit together")
        : error;
    }
    await advanceSequences(client, tables);
    await client.query(`ANALYZE ${tables.map(({ name }) => escapeIdentifier(name))}`);
    await applyMigrations(client, known);
    await signalOnCommit(client, RESTORED);
    return counts;
  };
  return reshape(() => inTransaction(connections, replace));
}

/** Calls `listener` when a backup is restored under a running server, whose caches are then wrong. */
export async function watchForRestore(platform: Platform, listener: () => void): Promise<void> {
  // Signals also fire after a lost connection. A restore makes new tables, which have new ids.
  const tableId = async () =>
    (await platform.database.connections.query(`SELECT '"SiteValue"'::regclass::oid`)).rows[0].oid;
  const atStart = await tableId();
  const check = () =>
    tableId().then(
      (id) => id !== atStart && listener(),
      (err) => platform.log.warn({ err }, "could not check for a restore"),
    );
  platform.onClose(platform.signals.subscribe(RESTORED, check));
}
