// Breaks things while guests play, then checks every acknowledged guess: `pnpm bench faults [TRIAL…]`.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { freePort, startPostgres } from "../apps/api/src/testing/postgres";
import { gatherCrowd } from "./site/crowd";
import { latencies, percentile, report, timed } from "./site/figures";
import { Player } from "./site/player";
import { serve } from "./site/server";
import { mountSmallDisk } from "./site/small-disk";

const KILLS = 20;
const { SMTPServer } = createRequire(new URL("../apps/api/", import.meta.url))("smtp-server");

type Settings = Record<string, string>;
type Postgres = Awaited<ReturnType<typeof startPostgres>>;

async function until(what: string, holds: () => boolean, seconds = 180): Promise<void> {
  for (const deadline = Date.now() + seconds * 1000; !holds(); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
  }
}

/** A site under load, whose process is started again when it ends, as systemd would do. */
async function busySite(settings: Settings) {
  const site = {
    server: await serve(settings),
    starts: [] as number[],
    failedStarts: 0,
    closing: false,
  };
  const supervising = (async () => {
    for (await site.server.exited; !site.closing; await site.server.exited) {
      try {
        site.server = await serve({ ...settings, PORT: site.server.port });
        site.starts.push(site.server.startSeconds);
      } catch {
        site.failedStarts++;
        await sleep(500);
      }
    }
  })();
  const crowd = gatherCrowd(site.server.url);
  await crowd.progress(100);
  return Object.assign(site, {
    crowd,
    async conclude(what: string, alsoHolds = true) {
      const { sound, text } = await crowd.audit();
      report(sound && alsoHolds, `${what}: ${text}`);
      site.closing = true;
      await site.server.stop();
      await supervising;
    },
  });
}

async function onPglite(trial: (settings: Settings) => Promise<void>, parent = tmpdir()) {
  const DATA_DIR = mkdtempSync(join(parent, "itsumoji-faults-"));
  await trial({ DATA_DIR }).finally(() => rmSync(DATA_DIR, { recursive: true }));
}

async function onPostgres(
  trial: (settings: Settings, postgres: Postgres) => Promise<void>,
  parent = tmpdir(),
) {
  const postgres = await startPostgres({ parent });
  await trial({ DATABASE_URL: postgres.url }, postgres).finally(postgres.remove);
}

async function kills(settings: Settings): Promise<void> {
  const site = await busySite(settings);
  for (let kill = 1; kill <= KILLS; kill++) {
    await site.server.stop("SIGKILL");
    await until("the server is back", () => site.starts.length === kill);
    await site.crowd.progress(randomInt(30, 150));
  }
  await site.conclude(
    `kill -9 ${KILLS} times, each ready again in ${percentile(site.starts, 0.5).toFixed(1)} s`,
  );
}

async function restarts(settings: Settings, postgres: Postgres): Promise<void> {
  const site = await busySite(settings);
  const waits = [];
  for (const signal of ["SIGINT", "SIGQUIT"] as const) {
    await postgres.stop(signal);
    await sleep(1000);
    await postgres.start();
    waits.push(await site.crowd.progress(200));
  }
  await site.conclude(
    `a clean and a crashed restart, playing ${Math.max(...waits).toFixed(1)} s after each in the same process`,
    site.starts.length === 0 && site.crowd.failures() > 0,
  );
}

function fullDisk(on: typeof onPglite | typeof onPostgres) {
  const disk = mountSmallDisk();
  const trial = async (settings: Settings, postgres?: Postgres) => {
    const site = await busySite(settings);
    disk.fill();
    await until("writes fail", () => site.crowd.failures() > 200);
    disk.free();
    // PostgreSQL stops if it cannot write its log. Starting it again is its own supervisor's job.
    if (postgres && !postgres.running()) await postgres.start();
    const wait = await site.crowd.progress(200);
    await site.conclude(
      `playing ${wait.toFixed(1)} s after space was freed, with ${site.starts.length} restarts`,
    );
  };
  return on(trial, disk.folder).finally(disk.unmount);
}

/** A full disk usually stops a table from growing. PGlite's worse case is a log that cannot grow. */
async function unwritableLog(settings: Settings): Promise<void> {
  const site = await busySite(settings);
  const { pid, exited, log } = site.server;
  execFileSync("prlimit", [`--pid=${pid}`, "--fsize=4000000"]);
  await until("the server has stopped itself and is back", () => site.starts.length === 1);
  await site.crowd.progress(200);
  await site.conclude(
    "stopped itself, and was started again",
    (await exited) === 1 && log().includes("PANIC"),
  );
}

/** The process dies while the disk is full, and is started again before there is any space. */
function startOnFullDisk() {
  const disk = mountSmallDisk();
  const trial = async (settings: Settings) => {
    const site = await busySite(settings);
    disk.fill();
    await site.server.stop("SIGKILL");
    await until("a start has ended", () => site.starts.length + site.failedStarts > 0);
    disk.free();
    await site.crowd.progress(200);
    await site.conclude(`playing again after ${site.failedStarts} failed starts`);
  };
  return onPglite(trial, disk.folder).finally(disk.unmount);
}

async function deadMail(settings: Settings): Promise<void> {
  const port = await freePort();
  const site = await busySite({
    ...settings,
    SMTP_URL: `smtp://127.0.0.1:${port}`,
    MAIL_FROM: "site@example.org",
  });
  const http = new Pool(site.server.url);
  const times: number[] = [];
  const signUp = (n: number) =>
    timed(times, () =>
      new Player(http, n).post("/api/auth/sign-up/email", {
        email: `${n}@example.org`,
        name: "Aki",
        password: "correct horse battery",
      }),
    );

  // First nothing listens, then something listens and never answers, then mail works again.
  for (const n of [1, 2, 3]) await signUp(n);
  const held: Socket[] = [];
  const mute = createServer((socket) => held.push(socket.on("error", () => {}))).listen(
    port,
    "127.0.0.1",
  );
  await once(mute, "listening");
  for (const n of [4, 5, 6]) await signUp(n);
  await site.crowd.progress(200);
  mute.close();
  for (const socket of held) socket.destroy();

  const delivered = new Set<string>();
  const smtp = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    closeTimeout: 1,
    onData(
      stream: NodeJS.ReadableStream,
      session: { envelope: { rcptTo: [{ address: string }] } },
      done: () => void,
    ) {
      delivered.add(session.envelope.rcptTo[0].address);
      stream.resume().on("end", done);
    },
  });
  smtp.on("error", () => {}).listen(port, "127.0.0.1");
  await signUp(7);
  await until("new mail arrives", () => delivered.has("7@example.org"));
  await until("held mail arrives", () => delivered.size === 7, 40).catch(() => {});
  await http.close();
  await site.conclude(
    `sign-ups took ${latencies(times)}, and ${delivered.size - 1} of the 6 mails from the outage came later`,
    site.crowd.failures() === 0,
  );
  smtp.close();
}

const trials: Record<string, () => Promise<void>> = {
  "kill-pglite": () => onPglite(kills),
  "kill-postgres": () => onPostgres(kills),
  "restart-postgres": () => onPostgres(restarts),
  "disk-pglite": () => fullDisk(onPglite),
  "log-pglite": () => onPglite(unwritableLog),
  "start-pglite": startOnFullDisk,
  "disk-postgres": () => fullDisk(onPostgres),
  mail: () => onPostgres(deadMail),
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(trials)) {
    const trial = trials[name];
    if (!trial) throw new Error(`The trials are ${Object.keys(trials).join(", ")}.`);
    console.log(name);
    await trial();
  }
} catch (error) {
  report(false, String(error));
}
// A trial that failed may have left players and a server running. Exiting ends both.
process.exit();
