// Runs the manual's library and command examples against the build, and follows its links.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "./workspace.js";

const pages = [
  "README.md",
  "README.ja.md",
  "packages/core/README.md",
  ...readdirSync(`${root}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
/** The others need a server or a terminal, and have tests of their own. */
const RUNNABLE = /(^|\| )itsumoji (score|solve(?!.* -p)|bench(?!.* --peer)|words) /;
const ITSUMOJI = `itsumoji() { "${process.execPath}" "${root}apps/cli/bin/itsumoji.js" "$@"; }`;

const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

/** A `//` line straight after a `console.log` is what it prints. */
function checkProgram(page, code) {
  // Inside its own folder, the library can be imported by name.
  const type = code.includes("require(") ? "commonjs" : "module";
  const printed = run(
    `${root}packages/core`,
    process.execPath,
    `--input-type=${type}`,
    "--eval",
    code,
  ).split("\n");
  for (const [, line] of code.matchAll(/^console\.log.*\n\/\/ (.*)/gm)) {
    assert.ok(
      printed.includes(line),
      `${page} shows "${line}", but the example prints:\n${printed.join("\n")}`,
    );
  }
}

/** As GitHub makes them from a page's headings. */
const anchorsIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const broken = [];
const scratch = mkdtempSync(join(tmpdir(), "itsumoji-docs-"));
const counts = { programs: 0, commands: 0, links: 0 };
try {
  for (const page of pages) {
    const text = readFileSync(root + page, "utf8");
    for (const code of blocks(text, "js").filter((block) => block.includes("@itsumoji/core"))) {
      // check-packages.js runs this one, against the tarballs.
      if (code.startsWith("// bot.mjs")) continue;
      checkProgram(page, code);
      counts.programs++;
    }
    for (const line of blocks(text, "sh").flatMap((block) => block.split("\n"))) {
      if (!RUNNABLE.test(line)) continue;
      run(scratch, "bash", "-c", `${ITSUMOJI}\n${line}`);
      counts.commands++;
    }
    for (const [, target, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const file = target ? join(root, dirname(page), target) : root + page;
      if (!existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))) {
        broken.push(`${page} links to ${target}#${anchor}, which is missing`);
      }
      counts.links++;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
assert.deepEqual(broken, []);
assert.ok(counts.programs > 0 && counts.commands > 0, "No example was found");
console.log(
  `ok: ${counts.programs} programs, ${counts.commands} commands and ${counts.links} links`,
);
