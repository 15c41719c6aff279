import type { ClientBase, Pool } from "pg";

/** Keys of PostgreSQL advisory locks. */
export const LOCKS = { schema: 5_000_001, start: 5_000_002 } as const;

/** A transaction on the bare driver, for the work that Prisma cannot do: migrations and backups. */
export async function inTransaction<T>(
  connections: Pool,
  work: (client: ClientBase) => Promise<T>,
): Promise<T> {
  const client = await connections.connect();
  try {
    await client.query("BEGIN");
    const result = await work(client);
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {});
    client.release(true);
    throw error;
  }
}
