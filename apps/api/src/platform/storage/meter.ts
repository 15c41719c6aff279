// Every INSERT passes through here, below Prisma, so that no write has to ask for room.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Pool, QueryConfig, QueryResult } from "pg";
import { inTransaction } from "../database/transaction";
import type { Refusal } from "../refusal";
import { type Queryable, RECORD_BYTES } from "./holdings";

export interface Insert {
  readonly values: readonly unknown[];
  readonly bytes: number;
}

/** Accounts for the inserts of one call. */
export interface Meter {
  counts(table: string): boolean;
  /** Why there is no room, if so. It may query `connection`, which may be in a transaction. */
  refusalOf(insert: Insert, connection: Queryable): Promise<Refusal | undefined>;
  add(bytes: number): void;
}

/** Carries a refusal up through Prisma, which would take one that has a code for the database's error. */
export class NoRoom extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

const meters = new AsyncLocalStorage<Meter | undefined>();

export const metered = <T>(meter: Meter, call: () => T): T => meters.run(meter, call);

/** For work that a call sets going on behalf of others too. */
export const unmetered = <T>(work: () => T): T => meters.run(undefined, work);

/** Counts a row against the caller, though a query that is shared with others inserts it. */
export async function meterRow<T>(connection: Queryable, insert: () => Promise<T>): Promise<T> {
  const meter = meters.getStore();
  const refusal = await meter?.refusalOf({ values: [], bytes: RECORD_BYTES }, connection);
  if (refusal) throw new NoRoom(refusal);
  const made = await insert();
  if (made !== undefined) meter?.add(RECORD_BYTES);
  return made;
}

const INSERT = /\bINSERT INTO (?:"\w+"\.)?"(\w+)"/;

function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum, item) => sum + sizeOf(item), 0);
  return typeof value === "string" || value instanceof Uint8Array ? Buffer.byteLength(value) : 0;
}

type Run = (query: QueryConfig, ...rest: unknown[]) => Promise<QueryResult>;

/** `atomically` runs its work so that a throw undoes it. */
function meterQueries(
  connection: Queryable,
  atomically: (work: (run: Run) => Promise<QueryResult>, run: Run) => Promise<QueryResult>,
): void {
  const run = connection.query.bind(connection) as Run;

  async function insert(meter: Meter, query: QueryConfig): Promise<QueryResult> {
    const values = query.values ?? [];
    const size = sizeOf(values);
    const bytes = Math.max(size, RECORD_BYTES);
    const refusal = await meter.refusalOf({ values, bytes }, connection);
    if (refusal) {
      // It may find its row there already, as when a game is resumed, and then it needs no room.
      return atomically(async (attempt) => {
        const result = await unmetered(() => attempt(query));
        if (result.rowCount) throw new NoRoom(refusal);
        return result;
      }, run);
    }
    const result = await run(query);
    if (result.rowCount) meter.add(Math.max(size, result.rowCount * RECORD_BYTES));
    return result;
  }

  const query: Run = (config, ...rest) => {
    const meter = meters.getStore();
    // With a callback it is the pool handing on a query that has been through here.
    const table = meter && typeof rest.at(-1) !== "function" && INSERT.exec(config.text)?.[1];
    return table && meter.counts(table) ? insert(meter, config) : run(config, ...rest);
  };
  connection.query = query as Queryable["query"];
}

export function meterInserts(pool: Pool): void {
  meterQueries(pool, (work) =>
    inTransaction(pool, (client) => work((query) => client.query(query))),
  );
  const seen = new WeakSet<Queryable>();
  // A connection is taken out of the pool only for a transaction.
  pool.on("acquire", (client) => {
    if (!seen.has(client)) meterQueries(client, (work, run) => work(run));
    seen.add(client);
  });
}
