import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { type IncomingMessage, request } from "node:http";
import type { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { json, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { grantAdmin } from "../modules/studio";
import { OperatorError } from "../platform/operator-error";
import type { Platform } from "../platform/platform";
import { clearScratch, SCRATCH, temporarily } from "./leftovers";
import { RESTORED, restore } from "./restore";
import { snapshot } from "./snapshot";

// Only one process can open a PGlite folder, so an operator's command asks the server that has it.
// They talk over the socket that locks the folder, which only the folder's owner can reach.

const orders = {
  async grant(platform: Platform, body: Readable) {
    return grantAdmin(platform, await text(body));
  },

  snapshot,

  async restore({ config, database }: Platform, body: Readable) {
    const path = join(config.dataDir, SCRATCH, `${randomUUID()}.upload`);
    await mkdir(join(config.dataDir, SCRATCH), { recursive: true });
    return temporarily(path, async () => {
      await pipeline(body, createWriteStream(path, { mode: 0o600 }));
      return restore(database, path);
    });
  },
};

type Order = keyof typeof orders;
export type Outcome<Name extends Order> = Awaited<ReturnType<(typeof orders)[Name]>>;

export async function takeOrders(platform: Platform): Promise<void> {
  const { control } = platform.database;
  if (!control) return;
  await clearScratch(platform.config.dataDir, 0);
  control.on("request", async (incoming, response) => {
    const name = incoming.url?.slice(1) as Order;
    try {
      if (!Object.hasOwn(orders, name))
        throw new OperatorError("The running server is another version.");
      const outcome = await orders[name](platform, incoming);
      if (name === "snapshot" && !incoming.socket.writable) {
        // The backup was stopped during the copying, so it never learnt which copy to remove.
        await rm(join(platform.config.dataDir, String(outcome)), { recursive: true, force: true });
      }
      response.end(
        JSON.stringify(outcome),
        () => name === "restore" && platform.signals.deliver(RESTORED),
      );
    } catch (err) {
      const expected = err instanceof OperatorError;
      if (!expected) platform.log.error({ err, command: name }, "an operator's command failed");
      response.statusCode = expected ? 400 : 500;
      response.end(expected ? err.message : "The running server could not do it. See its log.");
    }
  });
}

/** Undefined if the holder takes no orders now: it is starting, or is itself a command. */
export async function sendOrder<Name extends Order>(
  holder: Socket,
  name: Name,
  body: Iterable<string> | Readable,
): Promise<Outcome<Name> | undefined> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(
      { method: "POST", path: `/${name}`, createConnection: () => holder },
      resolve,
    );
    pipeline(body, outgoing.on("error", reject)).catch(reject);
  });
  try {
    if (response.statusCode === 200) return (await json(response)) as Outcome<Name>;
    if (response.statusCode === 503) return undefined;
    throw new (response.statusCode === 400 ? OperatorError : Error)(await text(response));
  } finally {
    holder.destroy();
  }
}
