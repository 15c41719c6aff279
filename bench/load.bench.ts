// Simulated players finish games on one process and PostgreSQL, beside a bare Prisma transaction.
// `pnpm bench load [--against DIR]`
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { PrismaClient } from "../apps/api/src/generated/client";
import { runSql, startPostgres } from "../apps/api/src/testing/postgres";
import { latencies, percentile, report, timed } from "./site/figures";
import { type Board, MISSES, Player, sessionCookie, storeAccounts } from "./site/player";
import { checkouts, type Served, serve } from "./site/server";

const CLIENTS = 20;
const ROUNDS = 3;
const SECONDS = 4;
const ACCOUNTS = 20_000;
const STREAMS = 2000;

const { PrismaPg } = createRequire(new URL("../apps/api/", import.meta.url))("@prisma/adapter-pg");

/** Repeats `work` in every client for a while. Gives the units done per second. */
async function rate(work: () => Promise<number>): Promise<number> {
  const start = performance.now();
  let done = 0;
  const client = async () => {
    while (performance.now() - start < SECONDS * 1000) {
      const units = await work();
      done += units;
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (done * 1000) / (performance.now() - start);
}

async function holdStreams(server: Served, http: Pool, firstAccount: number): Promise<void> {
  const before = server.memory();
  const streams = new Pool(server.url, { connections: STREAMS });
  const listeners: { player: Player; heard: Promise<number> }[] = [];
  let open = 0;
  for (let n = firstAccount; n < firstAccount + STREAMS; n++) {
    const player = new Player(http, n, sessionCookie(n));
    const { statusCode, body } = await streams.request({
      method: "GET",
      path: "/api/live",
      headers: player.headers,
    });
    if (statusCode === 200) open++;
    body.on("close", () => open--).on("error", () => {});
    const heard = new Promise<number>((resolve) =>
      body.on("data", (chunk) => chunk.includes("games") && resolve(performance.now())),
    );
    listeners.push({ player, heard });
  }
  const holding = server.memory();

  const delays: number[] = [];
  const client = async () => {
    for (let next = listeners.pop(); next; next = listeners.pop()) {
      const { id } = await next.player.mutate("game.start", { list: "en", timeZone: "UTC" });
      const sent = performance.now();
      await next.player.mutate("game.guess", { gameId: id, turn: 1, word: MISSES.en[0] });
      const heard = await Promise.race([next.heard, sleep(2000, undefined, { ref: false })]);
      if (heard === undefined) return;
      delays.push(heard - sent);
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  report(
    open === STREAMS && delays.length === STREAMS,
    `${open} streams held, ${delays.length} told of a guess (${latencies(delays)} from sending it); memory ${before} -> ${holding} MB`,
  );
  await streams.destroy();
}

/** One checkout's server, on a database of its own. */
async function openSite({ path, isOurs }: { path: string; isOurs: boolean }) {
  const postgres = await startPostgres();
  endings.push(postgres.remove);
  const server = await serve({ DATABASE_URL: postgres.url }, ["--api-only"], path);
  const http = new Pool(server.url, { connections: CLIENTS });
  await storeAccounts(postgres.url, 0, ACCOUNTS + STREAMS);
  await runSql(postgres.url, "ANALYZE");

  // The same pool size as the server's, and nothing else: no HTTP, session, limit or rule.
  const prisma = new PrismaClient({
    adapter: new PrismaPg({ connectionString: postgres.url, max: 10 }),
    transactionOptions: { maxWait: 30_000 },
  });
  endings.push(() => Promise.all([http.close(), prisma.$disconnect(), server.stop()]));
  let rows = 0;
  const bare = () =>
    prisma.$transaction(async (tx) => {
      const name = `row ${rows++}`;
      await tx.siteValue.findUnique({ where: { name } });
      await tx.siteValue.create({ data: { name, value: "crane" } });
      return 1;
    });

  const puzzles = await prisma.puzzle.findMany({
    select: { listId: true, day: true, answer: true },
  });
  const answers = new Map(puzzles.map(({ listId, day, answer }) => [listId + day, answer]));
  let players = 0;
  let accepted = 0;
  let times: number[] = [];
  /** Starts the daily, and wins in three to six guesses or loses. Every second player is signed in. */
  async function playGame(): Promise<number> {
    const n = players++;
    const list = n % 4 < 2 ? "ja" : "en";
    const player = new Player(http, n, n % 2 === 0 ? sessionCookie(n / 2) : "");
    let board = await player.mutate<Board & { day: string }>("game.start", {
      list,
      timeZone: "UTC",
    });
    const answer = answers.get(list + board.day);
    for (let turn = 1; board.status === "playing"; turn++) {
      const guess = {
        gameId: board.id,
        turn,
        word: turn === 3 + (n % 5) ? answer : MISSES[list][turn - 1],
      };
      board = await timed(times, () => player.mutate("game.guess", guess));
    }
    accepted += board.rows.length;
    return board.rows.length;
  }

  await rate(bare);
  await rate(playGame);
  // As autovacuum would within a minute. Until then, queries are planned for empty tables.
  await runSql(postgres.url, "ANALYZE");
  await rate(playGame);
  times = [];
  const cpuBefore = server.cpu();
  const rates = { bare: [] as number[], game: [] as number[] };

  return {
    async round() {
      rates.bare.push(await rate(bare));
      rates.game.push(await rate(playGame));
    },
    async sumUp() {
      const [bareRate, gameRate] = [percentile(rates.bare, 0.5), percentile(rates.game, 0.5)];
      const share = `${gameRate.toFixed(0)} guesses/s beside ${bareRate.toFixed(0)} bare transactions/s: ${(gameRate / bareRate).toFixed(2)}`;
      if (isOurs) report(gameRate >= bareRate / 2, `${share} (target 0.50)`);
      else console.log(`       ${path}: ${share}`);
      console.log(
        `       guess ${latencies(times)}, ${((server.cpu() - cpuBefore) / times.length).toFixed(2)} ms of the server's CPU; memory ${server.memory("VmHWM")} MB at most`,
      );
      if (!isOurs) return;
      const stored = (await prisma.game.aggregate({ _sum: { turns: true } }))._sum.turns;
      report(
        stored === accepted,
        `${accepted} guesses accepted in ${players} games, ${stored} stored`,
      );
      await holdStreams(server, http, ACCOUNTS);
    },
  };
}

const endings: (() => unknown)[] = [];
try {
  const sites = [];
  for (const checkout of checkouts()) sites.push(await openSite(checkout));
  // In turns, so that a change in the machine's speed falls on both.
  for (let round = 0; round < ROUNDS; round++) for (const site of sites) await site.round();
  for (const site of sites) await site.sumUp();
} finally {
  for (const end of endings.reverse()) await end();
}
