// One guest does the worst that the limits allow on each procedure in turn, while others play.
// `pnpm bench neighbour [pglite] [alone]`. Linux only.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { readConfig } from "../apps/api/src/platform/config";
import { openDatabase } from "../apps/api/src/platform/database/database";
import { proceduresOf } from "../apps/api/src/platform/http/trpc-routes";
import { createLog } from "../apps/api/src/platform/log";
import { appRouter } from "../apps/api/src/router";
import { startPostgres } from "../apps/api/src/testing/postgres";
import { latencies, percentile, report, timed } from "./site/figures";
import { asking, MISSES, Player, posting, Refused } from "./site/player";
import { type Served, serve } from "./site/server";
import { fillingSql, furnish, LAST, worstInput } from "./site/worst-guest";

const GUESS_EVERY_MS = 20;
const [WARM_UP_MS, QUIET_MS, EACH_MS] = [4000, 8000, 400];
const CALLS_AT_ONCE = 4;
const TARGET = 3;
/** With nobody else playing, the request thread's time is all the guest's. */
const ALONE = process.argv.includes("alone");
const METRICS_TOKEN = "the-token-of-one-benchmark";

/** Guesses go out by the clock, whether or not earlier ones are answered, so a stall counts in full. */
function keepGuessing(url: string) {
  const http = new Pool(url, { connections: 200 });
  const idle: { player: Player; gameId: string; turn: number }[] = [];
  const out = new Set<Promise<unknown>>();
  const state = { times: [] as number[], failures: 0 };
  let players = 1;

  async function begin() {
    const player = new Player(http, players++);
    const { id } = await player.mutate("game.start", { list: "ja", timeZone: "UTC" });
    return { player, gameId: id, turn: 1 };
  }
  async function guess(times: number[]) {
    const game = idle.shift() ?? (await begin());
    const { player, gameId, turn } = game;
    await timed(times, () =>
      player.mutate("game.guess", { gameId, turn, word: MISSES.ja[turn - 1] }),
    );
    idle.push(turn < MISSES.ja.length ? { ...game, turn: turn + 1 } : await begin());
  }
  const timer = setInterval(() => {
    const call = guess(state.times)
      .catch(() => state.failures++)
      .finally(() => out.delete(call));
    out.add(call);
  }, GUESS_EVERY_MS);

  return {
    state,
    /** The times of the guesses that were sent during `work`. */
    async during(work: () => Promise<unknown>) {
      const times: number[] = [];
      state.times = times;
      await work();
      state.times = [];
      await Promise.all(out);
      return times;
    },
    async warmUp() {
      // Enough games under way that a stall delays guesses, and not the starts before them.
      for (let i = 0; i < 50; i++) idle.push(await begin());
      await sleep(WARM_UP_MS);
    },
    async stop() {
      clearInterval(timer);
      await Promise.all(out);
      await http.close();
    },
  };
}

/** The event loop's longest delay since this was last asked, and the heap in use. */
async function vitals({ url }: Served) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${url}/api/metrics`, { headers })).text();
  const read = (name: string) => Number(new RegExp(`^nodejs_${name} (.+)`, "m").exec(text)?.[1]);
  return {
    delay: read("eventloop_lag_max_seconds") * 1000,
    heap: read("heap_size_used_bytes") / 2 ** 20,
  };
}

/** Calls as fast as the server answers, until the time is up or the rate limit is reached. */
async function hammer(call: (n: number) => Promise<unknown>) {
  const outcomes = new Map<string, number>();
  const until = performance.now() + EACH_MS;
  let calls = 0;
  async function repeat() {
    do {
      const outcome = await call(calls++).then(
        () => "ok",
        (error) => (error instanceof Refused ? error.reason : "no-answer"),
      );
      outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    } while (performance.now() < until && !outcomes.has("rate-limited"));
  }
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, repeat));
  return { calls, outcomes };
}

async function measure(server: Served, cookie: string, made: Awaited<ReturnType<typeof furnish>>) {
  const http = new Pool(server.url, { connections: CALLS_AT_ONCE });
  const guest = new Player(http, 0, cookie);
  const download = (path: string) => () => guest.fetch({ method: "GET", path });
  const deeds = [
    ...["/api/account/export.json", "/api/account/games.csv", `/lists/${made.list}/1.json`].map(
      (path) => ({ path: path.replace(made.list, "…"), call: download(path) }),
    ),
    ...proceduresOf(appRouter)
      .filter(({ access }) => access === "public" || access === "player")
      .sort((a, b) => LAST.indexOf(a.path) - LAST.indexOf(b.path))
      .map(({ path, type }) => ({
        path,
        call(n: number) {
          const input = worstInput(made, path, n);
          return guest.fetch(
            type === "query" ? asking(path, input) : posting(`/api/trpc/${path}`, input),
          );
        },
      })),
  ];

  const others = ALONE ? undefined : keepGuessing(server.url);
  await others?.warmUp();
  const quiet = (await others?.during(() => sleep(QUIET_MS))) ?? [];

  const allowed = TARGET * percentile(quiet, 0.99);
  const noisy: number[] = [];
  const rows = [];
  let [heap, broken] = [0, 0];
  await vitals(server);
  for (const { path, call } of deeds) {
    const from = server.requestCpu();
    const hammering = hammer(call);
    const times = (await others?.during(() => hammering)) ?? [];
    const { calls, outcomes } = await hammering;
    const cpu = server.requestCpu() - from;
    const after = await vitals(server);
    noisy.push(...times);
    heap = Math.max(heap, after.heap);
    broken += (outcomes.get("internal-error") ?? 0) + (outcomes.get("no-answer") ?? 0);
    rows.push({
      path,
      answers: [...outcomes].map(([outcome, count]) => `${count} ${outcome}`).join(", "),
      "loop delay ms": Math.round(after.delay),
      ...(others
        ? {
            "slowest guess ms": Math.round(percentile(times, 1)),
            "guesses over the target": times.filter((ms) => ms > allowed).length,
          }
        : { "request thread ms a call": Math.round(cpu / calls) }),
    });
  }
  quiet.push(...((await others?.during(() => sleep(QUIET_MS))) ?? []));
  await others?.stop();
  await http.close();

  console.table(rows.sort((a, b) => b["loop delay ms"] - a["loop delay ms"]));
  console.log(`Heap: ${Math.round(heap)} MB at most. Resident: ${server.memory("VmHWM")} MB`);
  report(broken === 0, `${broken} of the guest's calls failed`);
  if (!others) return;
  console.log(`Quiet: ${quiet.length} guesses, ${latencies(quiet)}`);
  console.log(`Noisy: ${noisy.length} guesses, ${latencies(noisy)}`);
  report(others.state.failures === 0, `${others.state.failures} guesses failed`);
  const ratio = percentile(noisy, 0.99) / percentile(quiet, 0.99);
  report(
    ratio <= TARGET,
    `the others' p99 is ${ratio.toFixed(1)} times the quiet one (target ${TARGET})`,
  );
}

const postgres = process.argv.includes("pglite") ? undefined : await startPostgres();
const DATA_DIR = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
const settings = { DATA_DIR, METRICS_TOKEN, ...(postgres && { DATABASE_URL: postgres.url }) };
const start = () =>
  serve({ ...settings, NODE_OPTIONS: "--max-old-space-size=512" }, ["--api-only"]);
let server = await start();
try {
  const http = new Pool(server.url);
  const guest = new Player(http, 0);
  const made = await furnish(guest);
  await http.close();
  // PGlite takes one process at a time. The restart also leaves the guest's list in no cache.
  await server.stop();
  const config = readConfig(settings);
  const database = await openDatabase(config, createLog(config));
  await database.connections.query(fillingSql(made)).finally(() => database.close());
  server = await start();
  await measure(server, guest.cookie, made);
} finally {
  await server.stop();
  await postgres?.remove();
  rmSync(DATA_DIR, { recursive: true, force: true });
}
