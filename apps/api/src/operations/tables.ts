import type { ClientBase } from "pg";
import type { Migration } from "../platform/database/migrate";

export interface Table {
  readonly name: string;
  readonly columns: { readonly name: string; readonly type: string }[];
  /** False for a table that is not worth keeping, such as the rate limits. */
  readonly durable: boolean;
}

/** The names that migrations give to things. The database may hold others, which are not ours. */
export function namesMadeBy(migrations: readonly Migration[], kind: "TABLE" | "TYPE"): string[] {
  const made = new RegExp(
    `(?:CREATE (?:UNLOGGED )?${kind}|ALTER ${kind} "\\w+" RENAME TO) "(\\w+)"`,
    "g",
  );
  return migrations.flatMap(({ sql }) => [...sql.matchAll(made)].map(([, name = ""]) => name));
}

/** Our tables as they are in the database, so that a new model is backed up with no more work. */
export async function describeTables(
  client: ClientBase,
  migrations: readonly Migration[],
): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT c.relname::text AS name, c.relpersistence = 'p' AS durable,
       json_agg(
         json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod))
         ORDER BY a.attnum
       ) AS columns
     FROM pg_class c
     JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
     WHERE c.relkind = 'r' AND c.relname = ANY($1) AND pg_table_is_visible(c.oid)
     GROUP BY c.relname, c.relpersistence ORDER BY 1`,
    [namesMadeBy(migrations, "TABLE")],
  );
  return rows;
}

/** Makes values read and print alike on every server, whatever its own settings. */
export async function useStandardText(client: ClientBase): Promise<void> {
  await client.query(
    `SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL timezone = 'UTC'; SET LOCAL bytea_output = hex;
     SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0`,
  );
}
