import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const manifest = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  DO_NOT_TRACK: "1",
});

/** Runs a program to its end, and says whether it succeeded. */
export function attempt(command, args, options = {}) {
  // On Windows, npm and npx are batch files.
  const shell = process.platform === "win32" && /^np[mx]$/.test(command);
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    shell,
    ...options,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/** The pinned pnpm, through npx, so that a machine needs only Node and npm. */
export const attemptPnpm = (...args) =>
  attempt("npx", [
    "--yes",
    "--prefer-offline",
    "--loglevel=error",
    manifest.packageManager,
    ...args,
  ]);

export function pnpm(...args) {
  if (!attemptPnpm(...args)) process.exit(1);
}

export function build() {
  pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only");
}

/** Even with nothing to do, pnpm takes seconds, so a note says what was last installed. */
function install() {
  const note = `${root}node_modules/.installed`;
  const wanted = process.version + readFileSync(`${root}pnpm-lock.yaml`, "utf8");
  if (existsSync(note) && readFileSync(note, "utf8") === wanted) return;
  pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false");
  writeFileSync(note, wanted);
}

/** Installs and builds. Both steps are quick when nothing has changed. */
export function setUp() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Itsumoji needs Node ${manifest.engines.node}, and this is ${process.version}.`);
    process.exit(1);
  }
  install();
  console.error("Building. The first time takes about a minute.");
  build();
}
