import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { SETTING_NAMES } from "../../apps/api/src/platform/config";

const HERE = fileURLToPath(new URL("../..", import.meta.url));
const commandIn = (checkout: string) => join(checkout, "apps/cli/bin/itsumoji.js");

export const COMMAND = commandIn(HERE);
export const SECRET = "the-secret-of-a-site-that-lives-for-one-benchmark";

/** What to measure: the checkout that `--against DIR` names, if any, and then this one. */
export function checkouts() {
  const at = process.argv.indexOf("--against");
  const other = at < 0 ? [] : [resolve(process.argv[at + 1] ?? "")];
  return [...other, HERE].map((path) => ({ path, isOurs: path === HERE }));
}

/** Runs the built `itsumoji serve` on loopback, with these settings and none of the caller's. */
export async function serve(
  settings: Record<string, string>,
  flags: string[] = [],
  checkout = HERE,
) {
  if (!existsSync(join(checkout, "apps/cli/dist/main.js"))) {
    throw new Error(`Build ${checkout} first, with "pnpm build".`);
  }
  const started = performance.now();
  const env = { ...process.env };
  for (const name of SETTING_NAMES) delete env[name];
  const child = spawn(process.execPath, [commandIn(checkout), "serve", ...flags], {
    cwd: tmpdir(),
    env: { ...env, PORT: "0", SECRET, TRUSTED_PROXIES: "loopback", ...settings },
  });
  const abandon = () => void child.kill("SIGKILL");
  process.once("exit", abandon);
  const exited = once(child, "exit").then(([code]) => {
    process.off("exit", abandon);
    return code as number | null;
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-20_000);
  });
  const line = await Promise.race([once(child.stdout, "data"), exited]);
  if (!Array.isArray(line)) throw new Error(`The server did not start:\n${log}`);
  const port = /:(\d+)/.exec(String(line[0]))?.[1] ?? "";

  return {
    pid: child.pid,
    port,
    url: `http://127.0.0.1:${port}`,
    startSeconds: (performance.now() - started) / 1000,
    exited,
    log: () => log,
    /** Resident megabytes, now or at their highest. Linux only. */
    memory(field: "VmRSS" | "VmHWM" = "VmRSS") {
      const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
      return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
    },
    /** Milliseconds of processor time so far, in all its threads. Linux only. */
    cpu() {
      const [user = 0, system = 0] = readFileSync(`/proc/${child.pid}/stat`, "utf8")
        .replace(/.*\) /, "")
        .split(" ")
        .slice(11, 13)
        .map(Number);
      return (user + system) * 10;
    },
    /** The same for the thread that answers requests. */
    requestCpu: () =>
      Number.parseInt(readFileSync(`/proc/${child.pid}/task/${child.pid}/schedstat`, "utf8"), 10) /
      1e6,
    stop(signal: "SIGTERM" | "SIGKILL" = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export type Served = Awaited<ReturnType<typeof serve>>;
