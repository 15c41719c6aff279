// Imports and publishes lists of growing size on the built server, while a player keeps guessing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, report } from "./site/figures";
import { COMMAND, type Served, serve } from "./site/server";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30_000, 300_000];
const KANA = [
  ..."あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわ",
];

/** Distinct words of 2 to 10 kana in no order, each with a spelling and a meaning, all of them answers. */
function vocabulary(rows: number): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    // There are too few short words to go round, so later rows take a longer one.
    const [turn, wanted] = [Math.floor(row / 9), 2 + (row % 9)];
    const isSpare = turn < KANA.length ** wanted;
    const [seed, length] = isSpare ? [turn, wanted] : [rows + row, 5];
    const n = (seed * 7_368_787) % KANA.length ** length;
    const word = Array.from(
      { length },
      (_, i) => KANA[Math.floor(n / KANA.length ** i) % KANA.length],
    );
    const kanji = String.fromCharCode(0x4e00 + (n % 2000), 0x4e00 + (row % 1999));
    return `${kanji},${word.join("")},"meaning ${n}, sense ${row}"`;
  });
  return Buffer.from(["漢字,読み,意味", ...lines].join("\r\n")).toString("base64");
}

function client(url: string) {
  let cookie = "";
  async function send(path: string, body?: string) {
    const headers = { "content-type": "application/json", cookie, origin: url };
    const response = await fetch(url + path, { method: body ? "POST" : "GET", headers, body });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    for (const set of response.headers.getSetCookie()) cookie += `${set.split(";")[0]}; `;
    return response.json();
  }
  return {
    send,
    mutate: async (path: string, input: object) =>
      (await send(`/api/trpc/${path}`, JSON.stringify(input))).result.data,
    query: async (path: string, input: object) =>
      (await send(`/api/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`)).result
        .data,
  };
}

/** Plays until `work` is done, and gives each guess's time in milliseconds. */
async function guessDuring(url: string, work: Promise<unknown>): Promise<number[]> {
  let isDone = false;
  const finished = work.finally(() => {
    isDone = true;
  });
  const times: number[] = [];
  while (!isDone) {
    const player = client(url);
    let board = await player.mutate("game.start", { list: "en", timeZone: "UTC" });
    while (board.status === "playing" && !isDone) {
      const start = performance.now();
      board = await player.mutate("game.guess", {
        gameId: board.id,
        turn: board.rows.length + 1,
        word: "crane",
      });
      times.push(performance.now() - start);
      await sleep(25);
    }
  }
  await finished;
  return times;
}

async function measure({ url, memory }: Served, data: string, rows: number) {
  const curator = client(url);
  const email = `curator-${Date.now()}@example.org`;
  await curator.send(
    "/api/auth/sign-up/email",
    JSON.stringify({ email, name: "Curator", password: "a long enough password" }),
  );
  execFileSync(process.execPath, [COMMAND, "admin", "grant", email, "--data", data], {
    stdio: "ignore",
  });
  const about = { name: "Large", language: "ja", length: "any", maxGuesses: 6, visibility: "link" };
  const { id: list } = await curator.mutate("admin.lists.create", about);
  const file = vocabulary(rows);
  // Starts the studio's thread, so that its fixed cost is not counted as growth.
  await curator.query("admin.versions.review", { list });
  const idle = await guessDuring(url, sleep(2000));

  const before = memory();
  let peak = before;
  const sampler = setInterval(() => {
    peak = Math.max(peak, memory());
  }, 200);
  const seconds: Record<string, number> = {};
  async function step<T>(name: string, call: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await call();
    seconds[name] = Math.round(performance.now() - start) / 1000;
    return result;
  }
  const busy = await guessDuring(
    url,
    step("total", async () => {
      await step("preview", () => curator.mutate("admin.import.preview", { list, file }));
      await step("import", () => curator.mutate("admin.import.commit", { list, file }));
      const { version, revision } = await step("review", () =>
        curator.query("admin.versions.review", { list }),
      );
      await step("publish", () =>
        curator.mutate("admin.versions.publish", { list, version, revision }),
      );
    }),
  ).finally(() => clearInterval(sampler));
  const growth = Math.max(peak, memory()) - before;

  const [{ answerCount }] = await curator.query("admin.versions.history", { list });
  if (answerCount !== rows) throw new Error(`${answerCount} of ${rows} words were published`);
  await curator.query("admin.draft.words", { list, search: "sense" });
  await step("search", () => curator.query("admin.draft.words", { list, search: "sense 123" }));
  const at = (times: number[], share: number) => Math.round(percentile(times, share));
  return {
    ...Object.fromEntries(Object.entries(seconds).map(([name, value]) => [`${name} (s)`, value])),
    "memory growth (MB)": growth,
    "guesses meanwhile": busy.length,
    "idle guess p50 (ms)": at(idle, 0.5),
    "guess p50 (ms)": at(busy, 0.5),
    "guess p99 (ms)": at(busy, 0.99),
    "slowest guess (ms)": at(busy, 1),
  };
}

const table: Record<string, Record<string, number>> = {};
for (const rows of SIZES) {
  // A server for each size, so that one's memory does not hide the other's.
  const data = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
  const server = await serve({ DATA_DIR: data });
  try {
    for (const [name, value] of Object.entries(await measure(server, data, rows))) {
      table[name] = { ...table[name], [`${rows} rows`]: value };
    }
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}
console.table(table);

const total = table["total (s)"]?.["30000 rows"];
if (total !== undefined) report(total < 10, `30,000 rows in ${total} s (target 10 s)`);
