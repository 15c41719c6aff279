// The allowances of stored bytes: what a player holds, and what an address has lately added.
import { createHmac } from "node:crypto";
import type { Context } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { DAY_SECONDS, KEPT_DAYS } from "../../platform/retention";

const KB = 1000;
const WINDOW_SECONDS = KEPT_DAYS.storedBytes * DAY_SECONDS;

/**
 * What a record counts as, besides any list or word-book text in it: about twice its row and
 * indexes. A game's includes its review, and its seat or name in a round or challenge.
 */
export const RECORD_BYTES = KB;

/**
 * How much of an allowance may be used when each kind is added. So lists never crowd out games, and
 * the last tenth is kept for today's puzzles and for reporting abuse.
 */
const SHARES = { list: 0.5, record: 0.9, essential: 1 };

export interface Growth {
  /** Default: one record. */
  readonly bytes?: number;
  readonly kind?: keyof typeof SHARES;
}

/**
 * Runs a write if there is room for it, and otherwise refuses before anything is written. A write
 * that also deletes says how much by `freed`. Neither is for use inside a transaction.
 */
export type Store = <T>(
  write: (freed: (bytes: number) => Promise<unknown>) => Promise<T>,
  growth?: Growth,
) => Promise<T>;

/** The bytes that a player holds, counted from the rows. A list's puzzles are its owner's. */
export async function storedBytes({ sql }: Platform, id: string): Promise<number> {
  const [found] = await sql<{ bytes: number }>`
    WITH lists AS (SELECT id FROM "List" WHERE "ownerId" = ${id} AND visibility = 'private'),
      groups AS (SELECT id FROM "Group" WHERE "ownerId" = ${id})
    SELECT (${RECORD_BYTES} * coalesce(sum(records), 0) + coalesce(sum(text), 0))::float AS bytes FROM (
      SELECT count(*) AS records, 0 AS text FROM "Game" WHERE "playerId" = ${id}
      UNION ALL SELECT count(*), 0 FROM "Help" h JOIN "Game" g ON g.id = h."gameId"
        WHERE g."playerId" = ${id} AND g.assisted
      UNION ALL SELECT count(*), sum(pg_column_size(spellings) + pg_column_size(meanings))
        FROM "WordCard" WHERE "playerId" = ${id}
      UNION ALL SELECT count(*), 0 FROM "Challenge" WHERE "makerId" = ${id}
      UNION ALL SELECT count(*), 0 FROM "Baseline" WHERE "playerId" = ${id}
      UNION ALL SELECT count(*), 0 FROM "Feedback" WHERE "playerId" = ${id}
      UNION ALL SELECT count(*), 0 FROM "Member" WHERE "playerId" = ${id}
      UNION ALL SELECT count(*), sum(octet_length(note)) FROM "Report" WHERE "reporterId" = ${id}
      UNION ALL SELECT count(*), 0 FROM groups
      UNION ALL SELECT count(*), 0 FROM "PastList" WHERE "groupId" IN (SELECT id FROM groups)
      UNION ALL SELECT count(*), sum(pg_column_size(words) + pg_column_size(prompts))
        FROM "Round" WHERE "groupId" IN (SELECT id FROM groups)
      UNION ALL SELECT count(*), 0 FROM "Puzzle" WHERE "listId" IN (SELECT id FROM lists)
      UNION ALL SELECT count(*), sum(octet_length(file) + octet_length(entries))
        FROM "ListVersion" WHERE "listId" IN (SELECT id FROM lists)
      UNION ALL SELECT count(*), sum(octet_length(patches))
        FROM "DraftChange" WHERE "listId" IN (SELECT id FROM lists)
    ) held`;
  return found?.bytes ?? 0;
}

const tallyOf = (playerId: string) => `stored ${playerId}`;

/** For when a player has gained rows by other means, as in a merge. */
export const recountStorage = ({ limits }: Platform, playerId: string) =>
  limits.reset(tallyOf(playerId));

/**
 * A tally of what has been added says when a player may be full, so most writes need no count. It
 * is set right from the rows when it begins, and whenever it would refuse: so deleting makes room.
 */
async function takeFromPlayer(platform: Platform, playerId: string, size: number, most: number) {
  const add = (amount: number) => platform.limits.add(tallyOf(playerId), amount, WINDOW_SECONDS);
  const { calls: tally } = await add(size);
  if (tally > size && tally <= most) return true;
  const held = Math.ceil((await storedBytes(platform, playerId)) / KB);
  const fits = held + size <= most;
  const right = fits ? held + size : held;
  if (right !== tally) await add(right - tally);
  return fits;
}

/** The caller's way to store something. Both refusals tell a client to keep the work for later. */
export const storeFor =
  (ctx: Context): Store =>
  async (write, { bytes = RECORD_BYTES, kind = "record" } = {}) => {
    const { platform, visit } = ctx;
    const { config, limits, clock } = platform;
    const player = await ctx.ensurePlayer();
    const size = Math.ceil(bytes / KB);
    const [ownMb, sharedMb] = [config.storagePerPlayerMb, config.storagePerAddressMb];
    const share = SHARES[kind];

    // Accounts are counted apart from guests, so that signing in is a way out of a full address.
    const address = createHmac("sha256", config.secret).update(visit.address).digest("base64url");
    const key = `stored by ${player.guest ? "guests" : "accounts"} ${address}`;
    const add = (amount: number) => limits.add(key, amount, WINDOW_SECONDS);
    const { calls: added, resetsAt } = await add(size);
    try {
      if (added > sharedMb * share * 1000) {
        refuse("TOO_MANY_REQUESTS", player.guest ? "guest-storage-full" : "address-storage-full", {
          megabytes: sharedMb * share,
          retryAfter: Math.ceil((resetsAt.getTime() - clock.now().getTime()) / 1000),
        });
      }
      if (!(await takeFromPlayer(platform, player.id, size, ownMb * share * 1000))) {
        refuse("TOO_MANY_REQUESTS", "storage-full", { megabytes: ownMb * share });
      }
      return await write((freed) => add(-Math.floor(freed / KB)));
    } catch (error) {
      await add(-size);
      throw error;
    }
  };
