import { createHash } from "node:crypto";
import type { Pool } from "pg";
import { describeTables } from "../operations/tables";
import { readMigrations } from "../platform/database/migrate";
import { inTransaction } from "../platform/database/transaction";

/** Each table's number of rows and a hash of them all. */
export function fingerprint(connections: Pool) {
  return inTransaction(connections, async (client) => {
    const tables: Record<string, { rows: number; hash: string }> = {};
    for (const { name, durable } of await describeTables(client, readMigrations())) {
      if (!durable) continue;
      const { rows } = await client.query(
        `SELECT md5(to_jsonb(t)::text) FROM "${name}" t ORDER BY 1`,
      );
      tables[name] = {
        rows: rows.length,
        hash: createHash("sha256").update(JSON.stringify(rows)).digest("hex"),
      };
    }
    return tables;
  });
}
