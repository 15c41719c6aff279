// Writes the migration that takes the committed migrations to the schema: `pnpm migration NAME`.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { MIGRATIONS_FOLDER } from "../src/platform/assets";
import { migrate } from "../src/platform/database/migrate";
import { poolOver } from "../src/platform/database/pglite-pool";
import { schemaDiff } from "./schema-diff";

const name = process.argv[2] ?? "";
if (!/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error("Usage: pnpm --filter @itsumoji/api migration <snake_case_name>");
  process.exit(2);
}

const pglite = await PGlite.create();
const connections = poolOver(pglite);
await migrate(connections);
const sql = await schemaDiff(connections);
await connections.end();
await pglite.close();

if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const time = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = join(MIGRATIONS_FOLDER, `${time}_${name}`);
  mkdirSync(folder);
  writeFileSync(
    join(folder, "migration.sql"),
    // Prisma's schema language cannot say this.
    sql.replace(/CREATE TABLE (?="(RateLimit|AddressUsage)")/g, "CREATE UNLOGGED TABLE "),
  );
  console.log(`Wrote ${folder}`);
}
