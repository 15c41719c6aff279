// Compares latency on two sites that differ only in size: 100,000 and 1,000,000 stored games.
import { Pool } from "undici";
import { runSql, startPostgres, withDatabase } from "../apps/api/src/testing/postgres";
import { latencies, percentile, report, timed } from "./site/figures";
import { MISSES, Player, sessionCookie, storeAccounts } from "./site/player";
import { serve } from "./site/server";

/** Each player has a daily on each of these past dates, so a larger site has more on every puzzle. */
const DAYS = 100;
const SIZES = [100_000, 1_000_000];
const [WARM_UP, SAMPLES] = [100, 400];
/** A puzzle's results are cached, so each date's chart is asked for once, and these are not timed. */
const CHART_WARM_UP = 20;

async function storeGames(url: string, games: number): Promise<void> {
  await storeAccounts(url, 0, games / DAYS);
  await runSql(
    url,
    `UPDATE "List" SET "firstDay" = (current_date - ${DAYS})::text WHERE id = 'ja';
     INSERT INTO "Puzzle" ("listId", day, number, version, answer, round)
       SELECT "listId", (current_date - ago)::text, ${DAYS} + 1 - ago, version, answer, round
       FROM "Puzzle", generate_series(1, ${DAYS}) ago WHERE "listId" = 'ja' AND number = 1
       ON CONFLICT DO NOTHING`,
  );
  // Date by date, as real play scatters one player's games over the whole table.
  await runSql(
    url,
    `INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, answer, hard, hints,
       guesses, turns, status, "startedAt", "finishedAt")
     SELECT md5(p.id || z.day)::uuid, p.id, 'daily', 'ja', z.version, z.day, z.answer, false, true,
       ($1::text[])[1:turns - 1] || z.answer, turns, 'won', z.day::date, z.day::date
     FROM "Puzzle" z, "Player" p, LATERAL (SELECT 2 + abs(hashtext(p.id || z.day) % 5) AS turns) t
     WHERE z."listId" = 'ja' AND z.day < current_date::text ORDER BY z.day`,
    [MISSES.ja],
  );
  await runSql(url, "VACUUM ANALYZE");
}

async function siteOf(postgresUrl: string, games: number) {
  await runSql(postgresUrl, `CREATE DATABASE games${games}`);
  const url = withDatabase(postgresUrl, `games${games}`);
  const server = await serve({ DATABASE_URL: url });
  await storeGames(url, games);
  const [size] = await runSql(
    url,
    `SELECT count(*)::int AS games, pg_total_relation_size('"Game"') AS bytes FROM "Game"`,
  );
  console.log(
    `       ${size.games} games take ${Math.round(size.bytes / size.games)} bytes each, with indexes`,
  );
  const http = new Pool(server.url, { connections: 1 });
  const times = { guess: [] as number[], stats: [] as number[], "puzzle chart": [] as number[] };

  /** One player guesses, looks at their stats, and sees how others did on a date of their own. */
  async function visit(n: number): Promise<void> {
    const player = new Player(http, n, sessionCookie(n));
    const start = { list: "ja", timeZone: "UTC" };
    const { id } = await player.mutate("game.start", start);
    await timed(times.guess, () =>
      player.mutate("game.guess", { gameId: id, turn: 1, word: MISSES.ja[0] }),
    );
    const { played } = await timed(times.stats, () =>
      player.query<{ played: number }>("stats.get", { list: "ja" }),
    );
    if (played !== DAYS) throw new Error(`Wrong figure: ${played} games of one's own`);
    if (n >= DAYS) return;
    const day = new Date(Date.now() - (n + 1) * 86_400_000).toISOString().slice(0, 10);
    const finished = await player.mutate("game.start", { ...start, day });
    const chart = await timed(times["puzzle chart"], () =>
      player.query<{ played: number }>("coach.others", { gameId: finished.id }),
    );
    if (chart.played !== games / DAYS - 1) {
      throw new Error(`Wrong figure: ${chart.played} games of others`);
    }
  }
  return { times, visit, close: () => Promise.all([http.close(), server.stop()]) };
}

const postgres = await startPostgres({ settings: ["timezone=UTC", "max_wal_size=4GB"] });
try {
  const sites = [];
  for (const games of SIZES) sites.push(await siteOf(postgres.url, games));
  await runSql(postgres.url, "CHECKPOINT");
  // The sites take turns, so that whatever else the machine is doing slows both alike.
  for (let n = 0; n < WARM_UP + SAMPLES; n++) for (const site of sites) await site.visit(n);

  for (const name of ["guess", "stats", "puzzle chart"] as const) {
    const [small = [], large = []] = sites.map(({ times }) =>
      times[name].slice(name === "puzzle chart" ? CHART_WARM_UP : WARM_UP),
    );
    const ratio = percentile(large, 0.5) / percentile(small, 0.5);
    report(
      ratio <= 2,
      `${name}: ${latencies(small)} -> ${latencies(large)}: ${ratio.toFixed(2)} times (target 2)`,
    );
  }
  await Promise.all(sites.map((site) => site.close()));
} finally {
  await postgres.remove();
}
