import { stat } from "node:fs/promises";
import { type ClientBase, escapeIdentifier, type Pool } from "pg";
import { appliedMigrations, readMigrations, refuseIfNewer } from "../platform/database/migrate";
import { inTransaction } from "../platform/database/transaction";
import { OperatorError } from "../platform/operator-error";
import { type Row, type Section, writeBackupFile } from "./backup-file";
import { markOfDatabase, requireSameSite } from "./site-mark";
import { describeTables, type Table, useStandardText } from "./tables";

/** The number of rows in each table. */
export type Counts = Record<string, number>;

async function* contentOf(
  client: ClientBase,
  tables: Table[],
  counts: Counts,
): AsyncGenerator<(Section | Row)[]> {
  for (const { name, columns } of tables) {
    yield [{ table: name, columns: columns.map((column) => column.name) }];
    const values = columns.map((column) => `${escapeIdentifier(column.name)}::text`);
    await client.query(`DECLARE backup CURSOR FOR SELECT ${values} FROM ${escapeIdentifier(name)}`);
    // A row with bytes may hold a whole word list.
    const text = `FETCH ${columns.some(({ type }) => type === "bytea") ? 4 : 1000} FROM backup`;
    let count = 0;
    for (;;) {
      const { rows } = await client.query<Row>({ text, rowMode: "array" });
      if (rows.length === 0) break;
      count += rows.length;
      yield rows;
    }
    counts[name] = count;
    await client.query("CLOSE backup");
  }
}

/** Writes every table as it was at one instant. It changes nothing, not even by migrating. */
export function backUp(connections: Pool, path: string, now: Date): Promise<Counts> {
  return inTransaction(connections, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    await useStandardText(client);
    const known = readMigrations();
    const migrations = await appliedMigrations(client);
    if (migrations.length === 0) throw new OperatorError("The database holds no Itsumoji site.");
    refuseIfNewer("database", migrations, known);
    const site = await markOfDatabase(client);
    if ((await stat(path).catch(() => undefined))?.size) await requireSameSite(path, site);
    const tables = (await describeTables(client, known)).filter(({ durable }) => durable);
    const counts: Counts = {};
    await writeBackupFile(
      path,
      { createdAt: now.toISOString(), site, migrations },
      contentOf(client, tables, counts),
    );
    return counts;
  });
}
