import { Prisma } from "../generated/client";
import type { Site } from "./site";

/**
 * Runs `call`, and starts `rival` just before its step number `at`. A step is a query or a whole
 * transaction. The call waits for the rival, unless they are to run `together`.
 */
export async function interleave<T>(
  site: Site,
  call: () => Promise<T>,
  { at = 0, rival = async (): Promise<unknown> => undefined, together = false } = {},
) {
  const pool = site.platform.database.connections;
  const connect = pool.connect.bind(pool);
  let steps = 0;
  let rivalry: Promise<unknown> | undefined;
  pool.connect = (...args) => {
    if (++steps !== at) return connect(...args);
    rivalry = rival();
    const settled = rivalry.catch(() => {});
    return together ? connect(...args) : settled.then(() => connect(...args));
  };
  try {
    const outcome = await call();
    await rivalry;
    return { outcome, steps };
  } finally {
    delete pool.connect;
  }
}

/** Copies every row, and gives a way to put them all back. */
export async function snapshot({ platform }: Site): Promise<() => Promise<unknown>> {
  const { connections } = platform.database;
  // The built-in lists' words are large, and nothing here changes them.
  const tables = Object.keys(Prisma.ModelName).filter((name) => name !== "Dictionary");
  const rows = (name: string) =>
    `"${name}"${name === "ListVersion" ? ` WHERE "listId" NOT IN (SELECT id FROM kept."List" WHERE "builtIn")` : ""}`;
  const each = (sql: (name: string) => string) => tables.map(sql).join(";");
  await connections.query(
    `CREATE SCHEMA kept; ${each((name) => `CREATE TABLE kept."${name}" AS TABLE "${name}"`)}; TRUNCATE kept."RateLimit"`,
  );
  const putBack = each(
    (name) => `DELETE FROM ${rows(name)}; INSERT INTO "${name}" SELECT * FROM kept.${rows(name)}`,
  );
  // As a replica, the database neither checks foreign keys nor cascades.
  return () => connections.query(`SET LOCAL session_replication_role = replica; ${putBack}`);
}
