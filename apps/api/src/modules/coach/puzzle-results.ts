import { LRUCache } from "lru-cache";
import type { Prisma } from "../../generated/client";
import { type Platform, perPlatform } from "../../platform/platform";

/** With fewer players than this, counting is cheap and every one of them shows. */
const ALWAYS_FRESH_BELOW = 100;
const FRESH_FOR_MS = 10_000;
/** Counting one puzzle takes at most a hundredth of the database's time. */
const REST_PER_WORK = 100;

/** The games that a player is compared with. */
export const COMPARED = {
  status: { in: ["won", "lost"] },
  counts: true,
  assisted: false,
  spoiled: false,
} satisfies Prisma.GameWhereInput;

interface Daily {
  readonly listId: string;
  readonly day: string;
  readonly kind: "daily" | "fourDaily";
}

interface Results {
  readonly groups: readonly { status: string; turns: number; games: number }[];
  readonly countedAt: Date;
  readonly staleAt: number;
}

async function count({ db, clock }: Platform, daily: Daily): Promise<Results> {
  const [countedAt, began] = [clock.now(), performance.now()];
  const groups = await db.game.groupBy({
    by: ["status", "turns"],
    where: { ...COMPARED, ...daily },
    _count: true,
  });
  const rest = Math.max(FRESH_FOR_MS, REST_PER_WORK * (performance.now() - began));
  return {
    groups: groups.map(({ status, turns, _count }) => ({ status, turns, games: _count })),
    countedAt,
    staleAt: countedAt.getTime() + rest,
  };
}

const busyPuzzles = perPlatform(() => new LRUCache<string, Results>({ max: 200 }));

/** A puzzle's finished games by result. Those of a busy puzzle may be some seconds old. */
export async function puzzleResults(platform: Platform, daily: Daily) {
  const [cache, key] = [busyPuzzles(platform), `${daily.listId} ${daily.day} ${daily.kind}`];
  const recount = async () => {
    const results = await count(platform, daily);
    const games = results.groups.reduce((sum, group) => sum + group.games, 0);
    cache.set(key, games < ALWAYS_FRESH_BELOW ? undefined : results);
    return results;
  };
  const kept = cache.get(key);
  if (!kept) return recount();
  const now = platform.clock.now().getTime();
  if (kept.staleAt <= now) {
    // Put off first, so that the requests which come meanwhile start no count of their own.
    cache.set(key, { ...kept, staleAt: now + FRESH_FOR_MS });
    recount().catch((err) => platform.log.warn({ err }, "a puzzle's results were not counted"));
  }
  return kept;
}
