// Times the stats of a player with ten years of games, over HTTP on PostgreSQL.
import { ensureSchedule } from "../apps/api/src/modules/lists";
import type { Platform } from "../apps/api/src/platform/platform";
import { openBrowser } from "../apps/api/src/testing/browser";
import { timeCalls, withServer } from "./timed-server";

const TARGET_MS = 50;
const DAYS = 3653;
const OTHER_PLAYERS = 20;
const list = "ja";

/** A daily and a practice game on every date, stored date by date as real play scatters them. */
async function storeGames({ db }: Platform, today: string) {
  await db.player.createMany({ data: Array.from({ length: OTHER_PLAYERS }, () => ({})) });
  await db.$executeRaw`
    INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, answer, hard, hints,
      guesses, turns, status, "startedAt", "finishedAt")
    SELECT gen_random_uuid(), p.id, kind, z."listId", z.version,
      CASE WHEN kind = 'daily' THEN z.day END, z.answer, false, true,
      array_fill('ああああい'::text, ARRAY[turns - 1]) || CASE WHEN won THEN z.answer ELSE 'ああああい' END,
      turns, CASE WHEN won THEN 'won' ELSE 'lost' END::"GameStatus", z.day::date, z.day::date
    FROM "Puzzle" z, "Player" p, unnest(ARRAY['daily', 'practice']::"GameKind"[]) kind,
      LATERAL (SELECT z.number % 40 > 0 AS won) w,
      LATERAL (SELECT CASE WHEN won THEN 2 + z.number % 5 ELSE 6 END AS turns) t
    WHERE z."listId" = ${list} AND z.day < ${today} ORDER BY z.day`;
  // Or autovacuum would work through all these new rows during the first timings.
  await db.$executeRaw`VACUUM ANALYZE`;
}

let now = new Date("2026-01-01T12:00:00Z");
await withServer({ now: () => now }, async (platform) => {
  now = new Date(now.getTime() + DAYS * 86_400_000);
  await ensureSchedule(platform, list);
  const { api } = openBrowser(platform.origin);
  const { day } = await api.game.start.mutate({ list, timeZone: "UTC" });
  await storeGames(platform, day ?? "");

  const overview = (kind: "daily" | "practice") => api.stats.overview.query({ list, kind });
  const [daily, practice] = [await overview("daily"), await overview("practice")];
  if (daily.played !== DAYS || practice.played !== DAYS) throw new Error("Games are missing.");
  console.log(`${DAYS} dailies and as many practice games, of ${await platform.db.game.count()}`);

  const time = (call: () => Promise<unknown>) => {
    // A minute on, the rate limit starts afresh.
    now = new Date(now.getTime() + 60_000);
    return timeCalls(call);
  };
  const results = {
    "stats.get": await time(() => api.stats.get.query({ list })),
    "stats.overview, daily": await time(() => overview("daily")),
    "stats.overview, practice": await time(() => overview("practice")),
    "stats.month": await time(() => api.stats.month.query({ list, month: "2030-06" })),
    "stats.history": await time(() => api.stats.history.query({ list, kind: "practice" })),
  };
  console.table(results);
  const slowest = Math.max(...Object.values(results).map((result) => result["median ms"]));
  console.log(`Slowest median: ${slowest} ms. Target: under ${TARGET_MS} ms.`);
  if (slowest >= TARGET_MS) process.exitCode = 1;
});
