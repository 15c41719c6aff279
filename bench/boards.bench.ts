// The solver on several boards, beside the greedy baseline and two lower bounds.
// Usage: pnpm bench boards --lists DIR [PART…]. The parts are two, four, eight, position and browser.
// DIR holds classic-{guesses,answers}.txt and {two,four,eight}-boards.txt. Run `pnpm build` first.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createLexicon } from "../packages/core/src/solver/lexicon";
import { report } from "./site/figures";
import { timeCommand } from "./solver/command";
import { boundAfter } from "./solver/opener-bound";

const MEGABYTES = 1024;
const POSITION = ["train:rrgrr/rrrrr/ryrrr/ryyrr", "close:grrrr/ryyrr/rrgyg/rrrry"];

const { values, positionals } = parseArgs({
  options: { lists: { type: "string" } },
  allowPositionals: true,
});
const path = (name: string) => join(values.lists ?? "", `${name}.txt`);
const read = (name: string) => readFileSync(path(name), "utf8").trim().split(/\r?\n/);
const LISTS = ["--guesses", path("classic-guesses"), "--answers", path("classic-answers")];

function play(name: string, boards: number, target: number, seconds = Infinity): void {
  const args = ["bench", ...LISTS, "--boards", String(boards), "--games", path(name)];
  const baseline = timeCommand([...args, "--strategy", "entropy", "--start", "salet"]);
  const ours = timeCommand(args);
  const lexicon = createLexicon(read("classic-guesses"), read("classic-answers"));
  const idOf = (word: string) => lexicon.ids.get(word) as number;
  const games = read(name).map((line) => line.split(" ").map(idOf));
  const squares = Object.entries<number>(ours.distribution).map(
    ([turns, count]) => count * (Number(turns) - ours.mean) ** 2,
  );
  const error = Math.sqrt(squares.reduce((sum, square) => sum + square)) / ours.games;
  const after = boundAfter(lexicon, idOf(ours.start), games);
  report(
    ours.mean <= target &&
      ours.losses === 0 &&
      ours.seconds <= seconds &&
      ours.megabytes <= MEGABYTES,
    `${name}: ${ours.mean.toFixed(3)} ± ${error.toFixed(3)} from ${ours.start}, ${ours.losses} lost, target ${target}; ${ours.cost}
       baseline ${baseline.mean.toFixed(3)}, ${baseline.losses} lost
       lower bound ${ours.bound.toFixed(3)}, or ${after.toFixed(3)} from that opener`,
  );
}

const PARTS: Record<string, () => void> = {
  two: () => play("two-boards", 2, 4.7),
  four: () => play("four-boards", 4, 6.85, 600),
  eight: () => play("eight-boards", 8, 10.65),
  position() {
    const found = timeCommand(["solve", ...LISTS, "--boards", "4", "--threads", "1", ...POSITION]);
    const [{ word, value }] = found.suggestions;
    report(
      found.proved && found.seconds <= 10,
      `the peer's position: ${word}, ${value}, proved: ${found.proved}, target 10 s; ${found.cost}`,
    );
  },
  browser() {
    const runner = fileURLToPath(new URL("run.ts", import.meta.url));
    const args = [...process.execArgv, runner, "coach", "boards"];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!values.lists || chosen.some((part) => !PARTS[part])) {
  console.error(`Usage: pnpm bench boards --lists DIR [${Object.keys(PARTS).join("|")}…]`);
  process.exit(2);
}
for (const part of chosen) PARTS[part]?.();
