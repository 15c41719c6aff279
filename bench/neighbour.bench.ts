// One guest does the worst that the limits allow on each procedure in turn, while others play.
// `pnpm bench neighbour [pglite] [alone] [--against DIR]`. Linux only.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { modules } from "../apps/api/src/modules";
import { readConfig } from "../apps/api/src/platform/config";
import { openDatabase } from "../apps/api/src/platform/database/database";
import { proceduresOf } from "../apps/api/src/platform/http/trpc-routes";
import { createLog } from "../apps/api/src/platform/log";
import { startPostgres } from "../apps/api/src/testing/postgres";
import { latencies, percentile, report, timed } from "./site/figures";
import { asking, MISSES, Player, posting, Refused } from "./site/player";
import { checkouts, type Served, serve } from "./site/server";
import { fillingSql, furnish, LAST, type Made, worstInput } from "./site/worst-guest";

const GUESS_EVERY_MS = 20;
const [WARM_UP_MS, QUIET_MS, EACH_MS] = [3000, 15_000, 400];
const CALLS_AT_ONCE = 4;
const TARGET = 3;
const EVENLY = Array.from({ length: 1000 }, (_, i) => (i + 0.5) / 1000);
/** With nobody else playing, the request thread's time is all the guest's. */
const ALONE = process.argv.includes("alone");
const NODE_OPTIONS = `--max-old-space-size=512 ${process.env.NODE_OPTIONS ?? ""}`;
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

/** The procedures that a guest may call. */
async function proceduresIn(checkout: string) {
  const { appRouter } = await import(join(checkout, "apps/api/src/router.ts"));
  return proceduresOf(appRouter)
    .filter(({ access }) => access === "public" || access === "player")
    .sort((a, b) => LAST.indexOf(a.path) - LAST.indexOf(b.path));
}

async function measure(server: Served, checkout: string, cookie: string, made: Made) {
  const procedures = await proceduresIn(checkout);
  const http = new Pool(server.url, { connections: CALLS_AT_ONCE });
  const guest = new Player(http, 0, cookie);
  // The guest's word book is full, so a file for it needs another guest.
  const learner = new Player(http, 0);
  await learner.mutate("game.start", { list: "en", timeZone: "UTC" });
  const ids: Record<string, unknown> = { ...made, format: "xlsx" };
  const files = [
    ...modules.flatMap(({ downloads = [] }) => downloads.map(({ path }) => path)),
    "/lists/:list/1.json",
  ];
  const deeds = [
    ...files.map((path) => ({
      path,
      call: () =>
        guest.fetch({ method: "GET", path: path.replace(/:(\w+)/g, (_, name) => `${ids[name]}`) }),
    })),
    ...procedures.map(({ path, type }) => ({
      path,
      call(n: number) {
        const input = worstInput(made, path, n);
        return (path === "wordbook.importFile" ? learner : guest).fetch(
          type === "query" ? asking(path, input) : posting(`/api/trpc/${path}`, input),
        );
      },
    })),
  ];

  const others = ALONE ? undefined : keepGuessing(server.url);
  await others?.warmUp();
  const quiet = (await others?.during(() => sleep(QUIET_MS))) ?? [];

  const allowed = TARGET * percentile(quiet, 0.99);
  const noisy: number[][] = [];
  const rows = [];
  let [heap, broken] = [0, 0];
  await vitals(server);
  for (const { path, call } of deeds) {
    const [from, began] = [server.requestCpu(), performance.now()];
    const hammering = hammer(call);
    const times = (await others?.during(() => hammering)) ?? [];
    const { calls, outcomes } = await hammering;
    const cpu = server.requestCpu() - from;
    const after = await vitals(server);
    // A download that this checkout does not have.
    if (outcomes.has("not-found")) continue;
    noisy.push(times);
    heap = Math.max(heap, after.heap);
    broken += (outcomes.get("internal-error") ?? 0) + (outcomes.get("no-answer") ?? 0);
    rows.push({
      path,
      answers: [...outcomes].map(([outcome, count]) => `${count} ${outcome}`).join(", "),
      seconds: Number(((performance.now() - began) / 1000).toFixed(1)),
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
  if (others) {
    console.log(`Quiet: ${quiet.length} guesses, ${latencies(quiet)}`);
    console.log(`Noisy: ${noisy.flat().length} guesses, ${latencies(noisy.flat())}`);
    // The long downloads hold most of the guesses, and could hide a short call that does harm.
    const evenly = noisy.flatMap((times) => EVENLY.map((share) => percentile(times, share)));
    console.log(
      `Noisy, with each call and download weighing the same: ${latencies(evenly.filter(Number.isFinite))}`,
    );
  }
  const failed = broken + (others?.state.failures ?? 0);
  return { failed, ratio: percentile(noisy.flat(), 0.99) / percentile(quiet, 0.99) };
}

async function trial(checkout: string) {
  const postgres = process.argv.includes("pglite") ? undefined : await startPostgres();
  const DATA_DIR = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
  const settings = { DATA_DIR, METRICS_TOKEN, ...(postgres && { DATABASE_URL: postgres.url }) };
  const start = () => serve({ ...settings, NODE_OPTIONS }, ["--api-only"], checkout);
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
    return await measure(server, checkout, guest.cookie, made);
  } finally {
    await server.stop();
    await postgres?.remove();
    rmSync(DATA_DIR, { recursive: true, force: true });
  }
}

const results = [];
for (const checkout of checkouts()) results.push({ ...checkout, ...(await trial(checkout.path)) });
for (const { path, isOurs, failed, ratio } of results) {
  const slowdown = `the others' p99 is ${ratio.toFixed(1)} times the quiet one`;
  if (isOurs) report(failed === 0, `${failed} calls failed`);
  if (ALONE) continue;
  if (isOurs) report(ratio <= TARGET, `${slowdown} (target ${TARGET})`);
  else console.log(`       ${path}: ${slowdown}, and ${failed} calls failed`);
}
