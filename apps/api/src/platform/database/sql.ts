import pg from "pg";

/** Runs one statement, with each `${value}` as a parameter, and gives its rows. */
export type Sql = <Row>(text: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

/** Gathered calls wait behind one query, so a connection that has gone silent must be given up. */
const TIMEOUT_MS = 20_000;

const statements = new WeakMap<TemplateStringsArray, { name: string; text: string }>();
let named = 0;

/** Prisma stores times with no zone, meaning UTC. The driver would read them as local. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (type, format) =>
    type === pg.types.builtins.TIMESTAMP
      ? (text: string) => new Date(`${text.replace(" ", "T")}Z`)
      : pg.types.getTypeParser(type, format),
};

/**
 * Prepared statements straight on the driver, at a fraction of Prisma's cost for each call. They
 * are for the few queries that every game makes, and never for use inside a transaction.
 */
export function sqlOn(connections: pg.Pool): Sql {
  return async (parts, ...values) => {
    let statement = statements.get(parts);
    if (!statement) {
      const text = parts.reduce((before, part, index) => `${before}$${index}${part}`);
      statement = { name: `sql-${++named}`, text };
      statements.set(parts, statement);
    }
    const query = {
      name: statement.name,
      text: statement.text,
      values: values.map((value) => (value instanceof Date ? value.toISOString() : value)),
      types,
      query_timeout: TIMEOUT_MS,
    };
    return (await connections.query(query)).rows;
  };
}
