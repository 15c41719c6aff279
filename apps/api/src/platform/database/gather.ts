import { Refusal } from "../refusal";
import type { Queryable } from "../storage/holdings";
import { meterRow, unmetered } from "../storage/meter";

const MOST_AT_ONCE = 200;
/** Every later call waits behind one query, so one whose connection has gone silent is given up. */
const TIMEOUT_MS = 20_000;

/**
 * Answers calls that come together with one query. A lone call goes at once; under load, those
 * that arrive while a query is out share the next. So the busier the site, the cheaper each call,
 * and no call is ever answered by a query that began before it. The query counts against nobody's
 * allowance: to store players' rows, use `gatherInserts`.
 */
export function gather<In, Out>(
  run: (inputs: In[]) => Promise<Out[]>,
): (input: In) => Promise<Out> {
  const waiting: { input: In; resolve(output: Out): void; reject(error: unknown): void }[] = [];
  let busy = false;

  async function answerWaiting(): Promise<void> {
    const calls = waiting.splice(0, MOST_AT_ONCE);
    let timer: NodeJS.Timeout | undefined;
    try {
      const outputs = await new Promise<Out[]>((resolve, reject) => {
        timer = setTimeout(
          () => reject(new Refusal("SERVICE_UNAVAILABLE", "unavailable")),
          TIMEOUT_MS,
        );
        run(calls.map(({ input }) => input)).then(resolve, reject);
      });
      for (const [index, call] of calls.entries()) call.resolve(outputs[index] as Out);
    } catch (error) {
      for (const call of calls) call.reject(error);
    }
    clearTimeout(timer);
    busy = waiting.length > 0;
    if (busy) setImmediate(answerWaiting);
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!busy) unmetered(() => setImmediate(answerWaiting));
      busy = true;
    });
}

/** Gathers inserts of one small row each. `insert` gives undefined for a row that it did not make. */
export function gatherInserts<Row, Made>(
  connection: Queryable,
  insert: (rows: Row[]) => Promise<(Made | undefined)[]>,
) {
  const gathered = gather(insert);
  return (row: Row) => meterRow(connection, () => gathered(row));
}

/** A gathered search for one row by its key. */
export function lookUp<Row>(
  select: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row | undefined> {
  return gather(async (keys: string[]) => {
    // No row has a NUL in its key, and sending one would fail everybody's query.
    const rows = await select(keys.filter((key) => !key.includes("\0")));
    const byKey = new Map(rows.map((row) => [keyOf(row), row]));
    return keys.map((key) => byKey.get(key));
  });
}
