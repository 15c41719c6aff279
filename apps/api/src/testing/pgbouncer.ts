import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, runSql, unprivileged } from "./postgres";

export const hasPgBouncer = () => spawnSync("pgbouncer", ["--version"]).status === 0;

/** Runs PgBouncer in session mode on loopback, in front of a database. Gives its own address. */
export async function startPgBouncer(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-pgbouncer-"));
  chmodSync(folder, 0o755);
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = session",
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"), { mode: 0o644 });
  const pooler = spawn("pgbouncer", ["pgbouncer.ini"], {
    ...unprivileged(),
    cwd: folder,
    stdio: "ignore",
  });
  url.port = String(port);
  while (!(await runSql(url.href, "SELECT 1").catch(() => false))) {
    if (pooler.exitCode !== null) throw new Error("PgBouncer did not start");
    await sleep(20);
  }
  return {
    url: url.href,
    async stop() {
      if (pooler.kill("SIGKILL")) await once(pooler, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
