// The allowances of stored bytes: what a player holds, and what an address has lately added.
import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Context, Player } from "../context";
import { gather } from "../database/gather";
import { perPlatform } from "../platform";
import { Refusal } from "../refusal";
import { addedByAddress, addToAddresses, type Usage } from "../sql";
import type { Queryable } from "./holdings";
import { type Insert, metered } from "./meter";

const MB = 1_000_000;

/** A game that is begun can always be finished, and the studio's lists are the site's. */
const FREE = /^(game\.guess$|admin\.)/;

/** The part of an allowance that may be used, so that nothing crowds out today's puzzles or a report. */
function shareFor(procedure: string, { values }: Insert): number {
  // Word lists are the only binary values, and a game of a past date has the kind "archive".
  const isWordList = values.some((value) => value instanceof Uint8Array);
  if (isWordList) return 0.5;
  const isDaily = procedure === "game.start" && !values.includes("archive");
  return isDaily || procedure === "reports.send" ? 1 : 0.9;
}

/** Each player's and address's bytes, as last counted and added to by this process. */
const talliesOf = perPlatform(() => new LRUCache<string, number>({ max: 20_000, ttl: 60_000 }));

/** A whole class may write from one address at once, and would queue for its row. */
const addToAddress = perPlatform((platform) =>
  gather(async (added: Usage[]) => {
    const totals = await addToAddresses(platform.db, added, platform.clock.now());
    for (const { address, bytes } of totals) talliesOf(platform).set(address, bytes);
    return [];
  }),
);

/** An insert larger than this does not trust a tally, which another process may have outrun. */
const SMALL_BYTES = 10_000;

/**
 * Runs a call, in which any insert that would pass one of the caller's allowances is refused. Such
 * a refusal tells a client to keep the work for later.
 */
export async function withinAllowances<Result extends { ok: boolean }>(
  context: Context,
  procedure: string,
  call: () => Promise<Result>,
): Promise<Result> {
  if (FREE.test(procedure)) return call();
  const { platform, visit } = context;
  const { config, clock, holdings } = platform;
  const tallies = talliesOf(platform);
  let payer: Player | null = null;
  let added = 0;
  let isOpen = true;

  // Accounts are counted apart from guests, so that signing in is a way out of a full address.
  const addressOf = ({ guest }: Player) =>
    createHmac("sha256", config.secret).update(`${guest} ${visit.address}`).digest("base64url");

  async function refusalOf(insert: Insert, connection: Queryable) {
    const player = await context.findPlayer();
    payer = player;
    if (!player) return undefined;
    const share = shareFor(procedure, insert);
    // A tally only grows, so one that would refuse is counted again: deleting makes room at once.
    async function isFull(key: string, megabytes: number, count: () => Promise<number>) {
      const room = megabytes * share * MB - insert.bytes;
      const tally = insert.bytes > SMALL_BYTES ? undefined : tallies.get(key);
      if (tally !== undefined && tally + added <= room) return false;
      const bytes = await count();
      tallies.set(key, bytes);
      return bytes > room;
    }

    const [address, now] = [addressOf(player), clock.now()];
    let resetsAt = now;
    const countAddress = async () => {
      const window = await addedByAddress(connection, address, now);
      resetsAt = window?.resetsAt ?? now;
      return window?.bytes ?? 0;
    };
    if (await isFull(address, config.storagePerAddressMb, countAddress)) {
      const reason = player.guest ? "guest-storage-full" : "address-storage-full";
      return new Refusal("TOO_MANY_REQUESTS", reason, {
        megabytes: config.storagePerAddressMb * share,
        retryAfter: Math.ceil((resetsAt.getTime() - now.getTime()) / 1000),
      });
    }
    const countPlayer = () => holdings.bytesOf(connection, player.id);
    if (!(await isFull(player.id, config.storagePerPlayerMb, countPlayer))) return undefined;
    const megabytes = config.storagePerPlayerMb * share;
    return new Refusal("TOO_MANY_REQUESTS", "storage-full", { megabytes });
  }

  async function charge(player: Player): Promise<void> {
    const held = tallies.get(player.id);
    if (held !== undefined) tallies.set(player.id, held + added, { noUpdateTTL: true });
    await addToAddress(platform)({ address: addressOf(player), bytes: added });
  }

  const counts = (table: string) => isOpen && holdings.tables.has(table);
  const add = (bytes: number) => {
    added += bytes;
  };
  const result = await metered({ counts, refusalOf, add }, call).finally(() => {
    isOpen = false;
  });
  if (result.ok && payer && added > 0) {
    // The write stands, so its caller must not be told that it failed.
    await charge(payer).catch((err) => platform.log.warn({ err }, "stored bytes were not counted"));
  }
  return result;
}
