import { randomUUID } from "node:crypto";
import pg from "pg";
import type { Log } from "../log";
import type { Relay, Signals } from "../signals";

const CHANNEL = "itsumoji";
const RETRY_MS = 500;
/** Topics are gathered for this long, because every NOTIFY takes a database-wide lock. */
const GATHER_MS = 20;
const MOST_UNSENT = 100_000;

/** Signals every process, if and when the caller's transaction commits. */
export async function signalOnCommit(client: pg.ClientBase, topic: string): Promise<void> {
  await client.query("SELECT pg_notify($1, $2)", [CHANNEL, `- ${topic}`]);
}

/** Passes signals between processes with LISTEN and NOTIFY, on one connection that heals itself. */
export async function relayThroughPostgres(
  url: string,
  signals: Signals,
  log: Log,
): Promise<Relay> {
  const self = `${randomUUID().slice(0, 8)} `;
  const unsent = new Set<string>();
  let client: pg.Client | undefined;
  let sending: Promise<void> | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function connect(): Promise<void> {
    const next = new pg.Client({
      connectionString: url,
      application_name: "itsumoji signals",
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
    });
    next.on("error", (err) => log.warn({ err }, "lost the connection for signals"));
    next.on("notification", ({ payload = "" }) => {
      if (!payload.startsWith(self)) signals.deliver(payload.slice(payload.indexOf(" ") + 1));
    });
    try {
      await next.connect();
      await next.query(`LISTEN ${CHANNEL}; SET synchronous_commit = off`);
    } catch (error) {
      await next.end();
      throw error;
    }
    if (closed) return next.end();
    client = next;
    next.once("end", reconnect);
  }

  function reconnect(): void {
    client = undefined;
    if (closed) return;
    retry = setTimeout(() => {
      connect().then(() => {
        // Whatever was published meanwhile is lost, so everything may have changed.
        signals.deliverAll();
        flush();
      }, reconnect);
    }, RETRY_MS);
  }

  async function sendAll(): Promise<void> {
    while (client && unsent.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      const topics = [...unsent];
      unsent.clear();
      const sent = await client
        ?.query("SELECT pg_notify($1, $2 || topic) FROM unnest($3::text[]) topic", [
          CHANNEL,
          self,
          topics,
        ])
        .catch(() => undefined);
      if (!sent && !closed) for (const topic of topics) unsent.add(topic);
    }
  }

  function flush(): void {
    sending ??= sendAll().finally(() => {
      sending = undefined;
      if (client && unsent.size > 0) flush();
    });
  }

  await connect();
  return {
    send(topic) {
      if (unsent.size < MOST_UNSENT) unsent.add(topic);
      flush();
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await sending;
      await client?.end();
    },
  };
}
