import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres(): string | undefined {
  try {
    const folder = execFileSync("pg_config", ["--bindir"], { encoding: "utf8" }).trim();
    return existsSync(join(folder, "initdb")) ? folder : undefined;
  } catch {
    return undefined;
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function runSql(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export const withDatabase = (url: string, name: string) => new URL(`/${name}`, url).href;

/** Starts a PostgreSQL of its own on loopback, in a temporary folder under `parent`. */
export async function startPostgres({ settings = [] as string[], parent = tmpdir() } = {}) {
  const programs = findPostgres();
  if (!programs) {
    throw new Error("PostgreSQL was not found. Install it, and put pg_config on the PATH.");
  }
  const folder = mkdtempSync(join(parent, "itsumoji-postgres-"));
  const user = unprivileged();
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid ?? user.uid);
  const options = { ...user, cwd: folder };
  execFileSync(
    join(programs, "initdb"),
    ["-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"],
    { ...options, stdio: "pipe" },
  );
  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  const all = [
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    `port=${port}`,
    ...settings,
  ];
  let server: ReturnType<typeof spawn>;
  const running = () => server.exitCode === null && server.signalCode === null;

  async function start() {
    server = spawn(
      join(programs as string, "postgres"),
      ["-D", folder, ...all.flatMap((one) => ["-c", one])],
      {
        ...options,
        stdio: "ignore",
      },
    );
    while (!(await runSql(url, "SELECT 1").catch(() => false))) {
      if (!running()) throw new Error("PostgreSQL did not start");
      await sleep(50);
    }
  }

  /** SIGINT is a fast shutdown. SIGQUIT is a crash, with recovery at the next start. */
  async function stop(signal: "SIGINT" | "SIGQUIT" = "SIGINT") {
    if (running() && server.kill(signal)) await once(server, "exit");
  }

  await start();
  return {
    url,
    start,
    stop,
    running,
    async remove() {
      await stop("SIGQUIT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
