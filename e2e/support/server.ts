import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const COMMAND = fileURLToPath(new URL("../../apps/cli/bin/itsumoji.js", import.meta.url));
// A developer's own database and mail server must never be the tests'.
const { DATABASE_URL, SMTP_URL, PUBLIC_URL, ...inherited } = process.env;

const runOn = (data, ...args) =>
  promisify(execFile)(process.execPath, [COMMAND, ...args, "--data", data], {
    env: inherited,
    cwd: tmpdir(),
  });

/** Runs the built command against the shared server's data, as in `itsumoji("admin", "grant", email)`. */
export const itsumoji = (...args) => runOn(process.env.E2E_DATA, ...args);

async function serve(data, port, env, flags) {
  const child = spawn(
    process.execPath,
    [COMMAND, "serve", "--port", port, "--data", data, ...flags],
    {
      env: { ...inherited, ...env },
      cwd: tmpdir(),
    },
  );
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output = (output + chunk).slice(-10_000);
      const address = /http:\/\/localhost:\d+/.exec(output);
      if (address) resolve(address[0]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
  });
  const kill = async (signal) => {
    if (child.kill(signal)) await once(child, "exit");
  };
  return { url, kill, printed: () => output };
}

/** The production build, on a free port, with a new data folder that may hold a backup. */
export async function startServer(env = {}, backup = undefined, flags = []) {
  const data = mkdtempSync(join(tmpdir(), "itsumoji-e2e-"));
  if (backup) await runOn(data, "restore", backup);
  let running = await serve(data, "0", env, flags);
  const { url } = running;
  return {
    url,
    data,
    printed: () => running.printed(),
    crash: () => running.kill("SIGKILL"),
    async restart() {
      running = await serve(data, new URL(url).port, env, flags);
    },
    /** Starts again at the same address, with no data. */
    async wipe() {
      await running.kill("SIGTERM");
      rmSync(data, { recursive: true });
      running = await serve(data, new URL(url).port, env, flags);
    },
    grant: (email) => runOn(data, "admin", "grant", email),
    async stop() {
      await running.kill("SIGTERM");
      rmSync(data, { recursive: true, force: true });
    },
  };
}
