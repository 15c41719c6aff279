// What a player holds, counted from the rows. Whose a row is follows from the foreign keys, so a new
// table is counted with no more work.
import { type ClientBase, escapeIdentifier } from "pg";

/** The least that a row counts as: about twice a game's row and indexes. */
export const RECORD_BYTES = 1000;

export type Queryable = Pick<ClientBase, "query">;

/** Where the foreign keys would name the wrong player: the condition on `$1`, or null for nobody. */
const EXCEPTIONS: Record<string, string | null> = {
  // It is deleted with the player whom it is about.
  Report: `"reporterId" = $1`,
  // The studio's lists are the site's.
  List: `"ownerId" = $1 AND visibility = 'private'`,
  // Pupils make these, and must not be able to fill their teacher's allowance.
  RefusedGuess: null,
  Seat: null,
  Challenger: null,
  // One for a game at most, and included in its size.
  Review: null,
  CollectedLoss: null,
};

interface Table {
  readonly name: string;
  /** The columns that may be long. */
  readonly texts: string[] | null;
  /** The tables whose rows take its own with them when they are deleted. */
  readonly parents: { table: string; own: string; theirs: string }[] | null;
}

const columnsOf = (table: string, key: string) => `(
  SELECT string_agg(quote_ident(attname), ',' ORDER BY array_position(${key}, attnum))
  FROM pg_attribute WHERE attrelid = ${table} AND attnum = ANY(${key}))`;

const CATALOGUE = `
  SELECT c.relname::text AS name,
    (SELECT json_agg(quote_ident(attname)) FROM pg_attribute
      WHERE attrelid = c.oid AND attnum > 0 AND attlen = -1 AND NOT attisdropped) AS texts,
    (SELECT json_agg(json_build_object('table', p.relname,
        'own', ${columnsOf("conrelid", "conkey")}, 'theirs', ${columnsOf("confrelid", "confkey")})
        ORDER BY p.relname <> 'Player', conkey)
      FROM pg_constraint JOIN pg_class p ON p.oid = confrelid
      WHERE conrelid = c.oid AND contype = 'f' AND confdeltype = 'c' AND confrelid <> conrelid) AS parents
  FROM pg_class c WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace`;

/** A row is the player's if deleting them would delete it. Gives that condition on `$1`, if any. */
function ownership(tables: Table[], name: string): string | null {
  const exception = EXCEPTIONS[name];
  if (exception !== undefined) return exception;
  for (const { table, own, theirs } of tables.find((it) => it.name === name)?.parents ?? []) {
    if (table === "Player") return `${own} = $1`;
    const parent = ownership(tables, table);
    if (parent)
      return `(${own}) IN (SELECT ${theirs} FROM ${escapeIdentifier(table)} WHERE ${parent})`;
  }
  return null;
}

export interface Holdings {
  /** The tables whose rows count. */
  readonly tables: ReadonlySet<string>;
  bytesOf(connection: Queryable, playerId: string): Promise<number>;
}

export async function readHoldings(connection: Queryable): Promise<Holdings> {
  const { rows } = await connection.query<Table>(CATALOGUE);
  const owned = rows.filter(({ name }) => ownership(rows, name));
  const sums = owned.map(({ name, texts }) => {
    const size = (texts ?? [])
      .map((column) => ` + coalesce(pg_column_size(${column}), 0)`)
      .join("");
    return `(SELECT coalesce(sum(greatest(${RECORD_BYTES}, 0${size})), 0)
      FROM ${escapeIdentifier(name)} WHERE ${ownership(rows, name)})`;
  });
  const text = `SELECT (${sums.join(" + ")})::float AS bytes`;
  const name = `holdings of ${owned.length} tables`;
  return {
    tables: new Set(owned.map(({ name }) => name)),
    bytesOf: async (on, playerId) =>
      (await on.query({ name, text, values: [playerId] })).rows[0].bytes,
  };
}
