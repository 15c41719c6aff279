// Times the weekly table of a full group, over HTTP on PostgreSQL.
import { ensureSchedule } from "../apps/api/src/modules/lists";
import type { Platform } from "../apps/api/src/platform/platform";
import { openBrowser } from "../apps/api/src/testing/browser";
import { timeCalls, withServer } from "./timed-server";

const TARGET_MS = 100;
const [MEMBERS, OTHER_PLAYERS, DAYS] = [500, 1500, 70];
const list = "ja";

/** Everyone plays every date, and games are stored date by date, as real play scatters them. */
async function fill({ db }: Platform, groupId: string, today: string) {
  const ids = Array.from({ length: MEMBERS - 1 + OTHER_PLAYERS }, () => crypto.randomUUID());
  await db.player.createMany({ data: ids.map((id) => ({ id })) });
  await db.member.createMany({
    data: ids
      .slice(0, MEMBERS - 1)
      .map((playerId, i) => ({ groupId, playerId, nickname: `Member ${i}`, nameKey: `${i}` })),
  });
  await db.$executeRaw`
    INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, answer, hard, hints,
      guesses, turns, status, "startedAt", "finishedAt")
    SELECT gen_random_uuid(), p.id, 'daily', z."listId", z.version, z.day, z.answer, false, true,
      array_fill('ああああい'::text, ARRAY[turns - 1]) || z.answer, turns, 'won',
      z.day::date + time '09:00', z.day::date + time '09:05'
    FROM "Puzzle" z, "Player" p, LATERAL (SELECT 2 + abs(hashtext(p.id || z.day) % 5) AS turns) t
    WHERE z."listId" = ${list} AND z.day <= ${today} ORDER BY z.day`;
  await db.$executeRaw`ANALYZE`;
}

// A Monday, so that the last of the days is a Sunday and the week is full.
let now = new Date("2026-01-05T12:00:00Z");
await withServer({ now: () => now }, async (platform) => {
  const browser = openBrowser(platform.origin);
  const { groups } = browser.api;
  const group = await groups.create.mutate({
    name: "School",
    nickname: "Owner",
    list,
    timeZone: "UTC",
  });
  now = new Date(now.getTime() + (DAYS - 1) * 86_400_000);
  await ensureSchedule(platform, list);
  await fill(platform, group.groupId, now.toISOString().slice(0, 10));

  const { rows } = await groups.week.query(group);
  const ranked = rows.flatMap(({ results }) => results).filter((result) => result?.points);
  if (ranked.length !== MEMBERS * 7) throw new Error(`Only ${ranked.length} games rank.`);
  console.log(
    `${rows.length} members, ${ranked.length} games of ${await platform.db.game.count()}`,
  );

  const results = {
    "groups.week": await timeCalls(() => groups.week.query(group)),
    "groups.board": await timeCalls(() => groups.board.query(group)),
  };
  console.table(results);
  const start = performance.now();
  const csv = await browser.download(`/api/groups/${group.groupId}/results.csv?locale=ja`);
  const elapsed = Math.round(performance.now() - start);
  console.log(`Export of ${csv.split("\n").length - 2} games: ${elapsed} ms.`);
  const median = results["groups.week"]["median ms"];
  console.log(`Weekly table: ${median} ms. Target: under ${TARGET_MS} ms.`);
  if (median >= TARGET_MS) process.exitCode = 1;
});
