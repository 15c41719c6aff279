// Installs what `pnpm dist` made, and this repository's last commit, in empty folders, and uses each.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "tsdown";
import { manifest, pnpm, root } from "./workspace.js";

// A user's shell has none of the settings that a package manager hands to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|DATABASE_URL$|NODE_PATH$)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const tarball = (name) => join(root, "dist", `itsumoji-${name}-${manifest.version}.tgz`);

async function withInstalled(source, check) {
  const sources = [source].flat();
  const folder = mkdtempSync(join(tmpdir(), "itsumoji-package-"));
  try {
    writeFileSync(join(folder, "package.json"), "{}");
    run(
      folder,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      "--loglevel=error",
      ...sources,
    );
    await check(folder);
    console.log(`ok: ${sources.join(", ")}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const IMPORTS = {
  "{ checkGuess }": "@itsumoji/core",
  "{ createGame }": "@itsumoji/core/game",
  "{ createSolver }": "@itsumoji/core/solver",
  "{ createCoach }": "@itsumoji/core/review",
  WordleSolver: "@itsumoji/core/compat",
  Wordle: "@itsumoji/core/compat/wordle",
};
const USE = `
  const words = ["cat", "bat", "hat", "cub"];
  createSolver({ guesses: words }).playOut({ strategy: "optimal" }).then(({ total }) => console.log([
    checkGuess("cat", "act")[0].status,
    createGame({ answer: "ねこ" }).guess("neko").word,
    total,
    createCoach({ guesses: words }).solver.candidates([]).candidates.length,
    WordleSolver.solve(new Wordle(words).createGame("hat"), words).win,
  ].join()));`;
// CUB tells the other three apart: 1 + 2 + 2 + 2 guesses.
const EXPECTED = "present,ねこ,7,4,true";

async function checkLibrary(folder) {
  const program = (line) => Object.entries(IMPORTS).map(line).join("\n") + USE;
  writeFileSync(
    join(folder, "esm.mjs"),
    program(([names, from]) => `import ${names} from "${from}";`),
  );
  writeFileSync(
    join(folder, "cjs.cjs"),
    program(([names, from]) => `const ${names} = require("${from}");`),
  );
  for (const file of ["esm.mjs", "cjs.cjs"])
    assert.equal(run(folder, "node", file).trim(), EXPECTED, file);

  await build({
    config: false,
    cwd: folder,
    entry: "esm.mjs",
    platform: "browser",
    format: "iife",
    logLevel: "error",
    deps: { alwaysBundle: [/./], onlyBundle: false },
  });
  const bundle = readFileSync(join(folder, "dist/esm.iife.js"), "utf8");
  // A context with a browser's globals and none of Node's.
  const globals = {
    performance,
    setTimeout,
    clearTimeout,
    MessageChannel,
    atob,
    TextDecoder,
    navigator: {},
  };
  const printed = await new Promise((log) =>
    runInNewContext(bundle, { ...globals, console: { log } }),
  );
  assert.equal(printed, EXPECTED, "browser bundle");

  const installed = readdirSync(join(folder, "node_modules")).filter((name) => !/^[.@]/.test(name));
  assert.deepEqual(installed, [], "the library has no dependencies");
}

/** Plays the manual's bot to the end of a game, whichever answer it draws. */
function checkBot(folder) {
  const manual = readFileSync(`${root}docs/library.md`, "utf8");
  writeFileSync(join(folder, "bot.mjs"), /^```js\n(\/\/ bot\.mjs.*?)^```/ms.exec(manual)[1]);
  const input = "neko\nkonnyaku\npasupooto\nシュクダイ\narigatou\nかたつむり\nたからもの\n";
  const printed = execFileSync("node", ["bot.mjs"], { cwd: folder, env, input, encoding: "utf8" });
  assert.match(printed, /^wrong-length\nこんにゃく /);
  assert.match(printed, /\n(won|lost): [ぁ-ゖー]{5} .+\n([^\n\w]+\n){1,6}$/);
}

async function checkApp(folder, node = process.execPath) {
  const command = join(folder, "node_modules/.bin/itsumoji");
  assert.equal(
    JSON.parse(run(folder, node, command, "solve", "--list", "en", "--json")).suggestions[0].word
      .length,
    5,
  );

  const server = spawn(
    node,
    [command, "serve", "--port", "0", "--data", mkdtempSync(join(folder, "data-"))],
    {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const exited = once(server, "exit");
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => /http:\/\/localhost:\d+/.exec(chunk)?.forEach(resolve));
      exited.then(() => reject(new Error("The server stopped.")));
    });
    const page = await (await fetch(url)).text();
    assert.match(page, /data-key="enter"/);
    for (const path of [
      /\/_next\/static\/[^"]+\.js/.exec(page)[0],
      "/sw.js",
      "/definitions/ja.ja.json",
      "/solver",
      "/review",
      "/admin",
      "/api/health",
    ]) {
      assert.equal((await fetch(url + path)).status, 200, path);
    }
    const post = (path, input, cookie = "") =>
      fetch(`${url}/api/trpc/${path}`, {
        method: "POST",
        headers: { "content-type": "application/json", cookie },
        body: JSON.stringify(input),
      });
    const started = await post("game.start", { list: "ja", timeZone: "Asia/Tokyo" });
    const gameId = (await started.json()).result.data.id;
    const cookie = started.headers.getSetCookie()[0].split(";")[0];
    const guessed = await post("game.guess", { gameId, turn: 1, word: "ありがとう" }, cookie);
    assert.equal((await guessed.json()).result.data.rows[0].marks.length, 5);
  } finally {
    server.kill();
    await exited;
  }
}

/** The container image has a newer Node, which conda-forge supplies here. */
async function checkOnImagesNode(folder) {
  const [, major] = /^FROM node:(\d+)/m.exec(readFileSync(`${root}docs/deploy/Dockerfile`, "utf8"));
  if (spawnSync("micromamba", ["--version"]).error) {
    return console.log(`skipped: Node ${major}, which needs micromamba`);
  }
  const prefix = join(folder, "node");
  run(folder, "micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", `nodejs=${major}`);
  const node = join(prefix, "bin/node");
  assert.match(run(folder, node, "--version"), new RegExp(`^v${major}\\.`));
  await checkApp(folder, node);
  console.log(`ok: Node ${major}`);
}

pnpm("dist");
pnpm("exec", "publint", "run", "--strict", tarball("core"));
pnpm("exec", "attw", "--format", "ascii", tarball("core"));
await withInstalled(tarball("core"), checkLibrary);
pnpm("exec", "publint", "run", "--strict", tarball("words"));
await withInstalled([tarball("core"), tarball("words")], checkBot);
await withInstalled(tarball("app"), async (folder) => {
  await checkApp(folder);
  await checkOnImagesNode(folder);
});
// It builds everything again, which takes longer than the rest together.
if (!process.argv.includes("--tarballs"))
  await withInstalled(`git+${pathToFileURL(root)}`, checkApp);
