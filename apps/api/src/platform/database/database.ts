import { createHash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { LRUCache } from "lru-cache";
import pg from "pg";
import { type Prisma, PrismaClient } from "../../generated/client";
import type { Config } from "../config";
import type { Log } from "../log";
import { OperatorError } from "../operator-error";
import { meterInserts } from "../storage/meter";
import type { Connections } from "./connections";

export type Db = PrismaClient;

/**
 * The client inside `db.$transaction`. Use nothing else there, not even `limits`: PGlite has one
 * connection, so any other query would wait for the transaction that waits for it.
 */
export type Tx = Prisma.TransactionClient;

/** For a transaction that writes to a whole class, or to years of games. */
export const LONG = { timeout: 60_000 };

export interface Database extends Connections {
  readonly db: Db;
}

async function connectToPostgres(config: Config): Promise<Connections> {
  const connections = new pg.Pool({
    connectionString: config.databaseUrl,
    application_name: "itsumoji",
    // Prisma sends times with no zone, and means UTC. PgBouncer refuses this as a start-up option.
    onConnect: (client) => client.query("SET timezone = 'UTC'"),
    max: config.databaseConnections,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 60_000,
    // Each connection keeps its prepared statements, so none lives for ever.
    maxLifetimeSeconds: 1800,
    // The system would wait two hours before it probed a database that has gone silent.
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
  });
  try {
    await connections.query("SELECT 1");
  } catch (error) {
    await connections.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`DATABASE_URL does not lead to a database: ${message || code}`);
  }
  return {
    connections,
    checkpoint: async () => {},
    reshape: (work) => work(),
    close: () => connections.end(),
  };
}

/**
 * Names statements so that PostgreSQL plans each only once. Lists of values make endless variants
 * of a statement, so only the first few hundred short ones get a name.
 */
function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  const seenOnce = new LRUCache<string, true>({ max: 1000 });
  return ({ sql }) => {
    const known = names.get(sql);
    if (known || names.size >= 500 || sql.length > 4000) return known ?? "";
    if (!seenOnce.has(sql)) {
      seenOnce.set(sql, true);
      return "";
    }
    const name = createHash("sha256").update(sql).digest("base64url");
    names.set(sql, name);
    return name;
  };
}

/** Opens PostgreSQL if DATABASE_URL is set, or else PGlite. Both go through the same driver. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const opened = config.databaseUrl
    ? await connectToPostgres(config)
    : await (await import("./pglite")).openPglite(config.dataDir, log);
  // A connection that breaks is replaced. Without listeners, its error would end the process.
  opened.connections.on("error", (err) => log.warn({ err }, "lost a database connection"));
  opened.connections.on("acquire", (client) => {
    if (client.listenerCount("error") < 2) client.on("error", () => {});
  });
  meterInserts(opened.connections);
  const db = new PrismaClient({
    adapter: new PrismaPg(opened.connections, { statementNameGenerator: statementNamer() }),
    // The default captures a stack trace at every query, which is a tenth of its cost.
    errorFormat: "minimal",
    transactionOptions: { maxWait: 30_000, timeout: 20_000 },
  });
  return {
    ...opened,
    db,
    async close() {
      await db.$disconnect();
      await opened.close();
    },
  };
}
