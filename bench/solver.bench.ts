// Checks the solver's results and times it, whole process, beside Alex Selby's solver.
// Usage: pnpm bench solver --lists DIR [--peer PATH] [--runs N] [PART…]. The parts are in PARTS.
// DIR holds {classic,nyt-2022,edict-5}-{guesses,answers}.txt. Run `pnpm build` first.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { likelihoodOf } from "../packages/core/src/likelihood";
import { simdEngine } from "../packages/core/src/solver/engine/simd";
import { createLexicon, type Lexicon, patternOf, SLOTS } from "../packages/core/src/solver/lexicon";
import { listWords } from "../packages/words/src";
import { weightsFile } from "../packages/words/src/weights";
import { equations } from "./equations";
import lettersCases from "./fixtures/letters-strategy.json";
import positions from "./fixtures/optimal-positions.json";
import { report } from "./site/figures";
import { median, timeCommand, timeProgram } from "./solver/command";

const { values, positionals } = parseArgs({
  options: { lists: { type: "string" }, peer: { type: "string" }, runs: { type: "string" } },
  allowPositionals: true,
});
const { lists: folder, peer, runs = "3" } = values;
if (!folder) {
  console.error("Usage: pnpm bench solver --lists DIR [--peer PATH] [--runs N] [PART…]");
  process.exit(2);
}

const OPTIMAL = ["--strategy", "optimal"];
/** Selby's proven totals. */
const PROOFS = [
  [
    "classic",
    false,
    { salet: 7920, reast: 7923, crate: 7926, trace: 7926, slate: 7928, crane: 7930 },
  ],
  ["classic", true, { salet: 8122, least: 8127 }],
  ["nyt-2022", false, { tarse: 7883, salet: 7894 }],
  ["nyt-2022", true, { salet: 8097, least: 8104 }],
] as const;

const path = (name: string, role: string) => join(folder, `${name}-${role}.txt`);
const linesOf = (file: string) => readFileSync(file, "utf8").trim().split(/\r?\n/);
const read = (name: string, role: string) => linesOf(path(name, role));
const files = (name: string) => [
  "--guesses",
  path(name, "guesses"),
  "--answers",
  path(name, "answers"),
];

const scratch = mkdtempSync(join(tmpdir(), "itsumoji-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function written(name: string, words: readonly string[]): string {
  writeFileSync(join(scratch, name), words.join("\n"));
  return join(scratch, name);
}

const ours = (args: string[], times = Number(runs)) => timeCommand(args, times);

function timePeer(program: string, name: string, args: string[], times?: number): number {
  const lists = ["-a", path(name, "guesses"), "-h", path(name, "answers")];
  return timeProgram(program, [...lists, ...args], times ?? Number(runs)).seconds;
}

/** Our time as a share of the peer's, if there is a peer. */
function beside(seconds: number, name: string, args: string[], times?: number) {
  if (!peer) return { ratio: undefined, text: "no peer" };
  const theirs = timePeer(peer, name, args, times);
  const ratio = seconds / theirs;
  return { ratio, text: `peer ${theirs.toFixed(2)} s, ratio ${ratio.toFixed(2)}` };
}

/** A right result with no peer has met only half of its target, and says so. */
function reportBeside(isRight: boolean, ratio: number | undefined, most: number, text: string) {
  if (isRight && ratio === undefined) console.log(`right, speed not measured: ${text}`);
  else report(isRight && ratio !== undefined && ratio <= most, text);
}

let unit: number | undefined;

/** A proof over every opener, timed in units of the peer's proof from salet on the classic lists. */
function proveAll(name: string, args: string[], most: number, known?: string): void {
  unit ??= peer ? timePeer(peer, "classic", ["-w", "salet"]) : undefined;
  const got = ours(["bench", ...args, ...OPTIMAL, "--openers", "all"], 1);
  const units = unit && got.seconds / unit;
  const time = unit ? `${units?.toFixed(1)} units of ${unit.toFixed(2)} s, of ${most}` : "no peer";
  reportBeside(
    (!known || known === `${got.start} ${got.total}`) && got.proved && got.megabytes < 1024,
    units,
    most,
    `${name}, all openers: ${got.start} ${got.total}, ${got.nodes} nodes, ${got.cost}; ${time}`,
  );
}

/** Every opener, with the 3,158 of the nyt-2022 guesses that the built-in weights make likeliest. */
function proveLonger(flags: string[], most: number): void {
  const { weightOf } = likelihoodOf(weightsFile("en", 5), listWords("en").answers);
  // Ties are taken from all over the alphabet.
  const answers = read("nyt-2022", "guesses")
    .map((word, i) => ({ word, tie: i % 97 }))
    .sort((a, b) => weightOf(b.word) - weightOf(a.word) || a.tie - b.tie)
    .slice(0, 3158)
    .map(({ word }) => word);
  const lists = ["--guesses", path("nyt-2022", "guesses"), "--answers", written("longer", answers)];
  const got = ours(["bench", ...lists, ...flags, "--openers", "all"], 1);
  report(
    got.proved && got.seconds <= most && got.megabytes < 1024,
    `3,158 answers${flags.map((it) => ` ${it}`).join("")}, all openers: ${got.start} ${got.total}, ${got.losses} lost, ${got.nodes} nodes, ${got.cost}; target ${most} s`,
  );
}

/** The built-in English words with their weights, scored on answers that the solver is not shown. */
function playOpen(flags: string[]) {
  const paths = join(mkdtempSync(join(scratch, "open-")), "paths.txt");
  const got = ours(["bench", "--list", "en", "--open", ...OPTIMAL, ...flags, "--paths", paths], 1);
  const games = linesOf(paths).map((line) => line.split(" "));
  const lengths = new Map(games.map((guesses) => [guesses.at(-1), guesses.length]));
  const answers = read("nyt-2022", "answers");
  const played = answers.flatMap((answer) => lengths.get(answer) ?? []);
  const mean = played.reduce((sum, length) => sum + length, 0) / played.length;
  const lost = answers.filter((answer) => (lengths.get(answer) ?? Infinity) > 6);
  console.log(
    `       en, open, ${flags.join(" ") || "as usual"}, from ${got.start}: ${mean.toFixed(4)} on the nyt-2022 answers, ${lost.length} lost (${answers.length - played.length} not allowed); ${got.losses} of all ${games.length} words lost, ${got.weighted.mean.toFixed(4)} by weight; ${got.cost}`,
  );
  return { ...got, mean, lost, words: games.length };
}

/** The loop to beat: typed arrays, no allocation, and nothing general about it. */
function markFiveLetters({ letters, answers, words }: Lexicon, table: Uint8Array): void {
  const unmatched = new Int8Array(32);
  let out = 0;
  for (const answer of answers) {
    const actual = letters.subarray(answer * SLOTS);
    for (let at = 0; at < words.length * SLOTS; at += SLOTS) {
      for (let i = 0; i < 5; i++) {
        if (letters[at + i] !== actual[i]) (unmatched[actual[i] as number] as number)++;
      }
      let pattern = 0;
      for (let i = 0, place = 1; i < 5; i++, place *= 3) {
        const letter = letters[at + i] as number;
        if (letter === actual[i]) pattern += 2 * place;
        else if ((unmatched[letter] as number) > 0) {
          (unmatched[letter] as number)--;
          pattern += place;
        }
      }
      for (let i = 0; i < 5; i++) unmatched[actual[i] as number] = 0;
      table[out++] = pattern;
    }
  }
}

const PARTS = {
  marks() {
    const lexicon = createLexicon(read("classic", "guesses"), read("classic", "answers"));
    const { answers, words } = lexicon;
    const engine = simdEngine(lexicon);
    if (!engine) throw new Error("WebAssembly SIMD is not available.");
    const table = new Uint8Array(answers.length * words.length);
    const plain = median(() => markFiveLetters(lexicon, table), Number(runs));
    const simd = median(() => engine.mark(answers), 21);
    const equal = table.every((pattern, at) => {
      const [guess, row] = [at % words.length, Math.floor(at / words.length)];
      const answer = answers[row] as number;
      return pattern === simd.result(guess, row) && pattern === patternOf(lexicon, guess, answer);
    });
    const [slow, fast] = [plain.seconds * 1000, simd.seconds * 1000];
    report(
      equal && slow >= 40 * fast,
      `marks: equal ${equal}, plain ${slow.toFixed(0)} ms, SIMD ${fast.toFixed(1)} ms, ${(slow / fast).toFixed(0)} times`,
    );
  },

  proofs() {
    for (const [name, hard, totals] of PROOFS) {
      for (const [start, total] of Object.entries(totals)) {
        const got = ours([
          "bench",
          ...files(name),
          ...OPTIMAL,
          "--start",
          start,
          ...(hard ? ["--hard"] : []),
        ]);
        const { ratio, text } = beside(got.seconds, name, [...(hard ? ["-H"] : []), "-w", start]);
        const headline = name === "classic" && start === "salet";
        reportBeside(
          got.total === total && got.proved && (!headline || got.megabytes < 300),
          ratio,
          headline ? 0.5 : 1,
          `${name}${hard ? " hard" : ""} from ${start}: ${got.total}, ${got.cost}; ${text}`,
        );
      }
    }
    const got = ours(["bench", ...files("classic"), ...OPTIMAL]);
    const { ratio, text } = beside(got.seconds, "classic", ["-n10"]);
    reportBeside(
      got.start === "salet" && got.total === 7920,
      ratio,
      1,
      `classic, no start: ${got.start} ${got.total}, proved ${got.proved}, ${got.cost}; ${text}`,
    );
  },

  "all-classic": () => proveAll("classic", files("classic"), 20, "salet 7920"),
  "all-hard": () => proveAll("classic hard", [...files("classic"), "--hard"], 80, "salet 8122"),
  "all-nyt": () => proveAll("nyt-2022", files("nyt-2022"), 25, "tarse 7883"),
  "all-ja": () => proveAll("ja with hints", ["--list", "ja", "--hints"], 600),
  longer: () => proveLonger([], 90),
  "longer-hard": () => proveLonger(["--hard"], 180),

  /** The means to beat are those that maxjiang216/nerdle-solver reports. */
  nerdle() {
    for (const [tiles, count, published] of [
      [6, 206, 2.64],
      [8, 17_723, 3.03],
    ] as const) {
      const list = equations(tiles);
      const got = ours(["bench", "--guesses", written(`nerdle-${tiles}`, list), ...OPTIMAL], 1);
      // The published means are rounded.
      const isGood =
        tiles === 6 ? got.proved && got.mean < published + 0.005 : got.mean < published - 0.005;
      report(
        isGood && list.length === count && got.seconds < 120 && got.megabytes < 2048,
        `${list.length} equations: ${got.start} ${got.total}, mean ${got.mean.toFixed(4)} against ${published}, ${got.losses} lost, proved ${got.proved}, ${got.cost}`,
      );
    }
  },

  positions() {
    const colours: Record<string, string> = { g: "G", y: "Y", r: "B" };
    const ratios = positions.flatMap(({ clues, hard, candidates, total }) => {
      const got = ours(
        ["solve", ...clues, ...files("classic"), ...OPTIMAL, ...(hard ? ["--hard"] : [])],
        1,
      );
      const state = clues.map((clue) =>
        clue.replace(/:(.*)/, (_, marks) => `.${[...marks].map((mark) => colours[mark]).join("")}`),
      );
      const { ratio, text } = beside(
        got.seconds,
        "classic",
        [...(hard ? ["-H"] : []), "-w", state.join(".")],
        1,
      );
      const { value } = got.suggestions[0];
      reportBeside(
        got.proved && got.candidates === candidates && value === total,
        ratio,
        1,
        `${clues.join(" ")}${hard ? " hard" : ""}: ${value}, ${got.cost}; ${text}`,
      );
      return ratio ?? [];
    });
    if (ratios.length === 0) return console.log("       ratio: not measured");
    ratios.sort((a, b) => a - b);
    console.log(
      `       ratio: median ${ratios[ratios.length >> 1]?.toFixed(2)}, worst ${ratios.at(-1)?.toFixed(2)}`,
    );
  },

  greedy() {
    for (const [strategy, start, most, limit] of [
      ["letters", "crane", 8606, 1],
      ["entropy", "salet", 7950, 0.5],
    ] as const) {
      const got = ours(["bench", ...files("classic"), "--strategy", strategy, "--start", start]);
      report(
        got.total <= most && got.losses === 0 && got.seconds < limit,
        `${strategy} from ${start}: ${got.total}, ${got.losses} lost, ${got.cost}`,
      );
    }
    for (const { clues, candidates, top } of lettersCases) {
      const got = ours(
        ["solve", ...clues, ...files("classic"), "--strategy", "letters", "--top", `${top.length}`],
        1,
      );
      const suggestions = top.map(([word, value]) => ({ word, value }));
      report(
        got.candidates === candidates && isDeepStrictEqual(got.suggestions, suggestions),
        `letters after [${clues}]: ${got.suggestions[0].word}`,
      );
    }
  },

  kana() {
    const ja = ours(["bench", "--list", "ja", "--hints", ...OPTIMAL], 1);
    report(
      ja.proved && ja.seconds < 60,
      `ja with hints: ${ja.start} ${ja.total}, proved ${ja.proved}, ${ja.cost}`,
    );
  },

  edict() {
    const got = ours(["bench", ...files("edict-5"), ...OPTIMAL, "--budget", "58"], 1);
    report(
      got.total <= 15_803 && got.losses <= 10 && got.seconds < 60 && got.megabytes < 1024,
      `edict-5: ${got.start} ${got.total}, ${got.losses} past six, ${got.cost}`,
    );
  },

  open() {
    const [usual, careful] = [playOpen([]), playOpen(["--loss-cost", "Infinity"])];
    report(
      usual.mean <= Math.min(3.49, careful.mean) && usual.lost.length === 0,
      "with a price on a loss, the mean is no higher than with losses first, and no answer is lost",
    );
    report(
      usual.losses <= 0.005 * usual.words && usual.seconds < 120 && usual.megabytes < 1024,
      "at most 0.5% of all words are lost, in 120 s and 1 GB",
    );
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length === 0 || positionals.includes(name)) part();
}
