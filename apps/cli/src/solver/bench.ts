import type { PlayOut } from "@itsumoji/core/solver";
import { type BenchOptions, withConfig } from "./bench-config";
import { writeLater } from "./files";
import { loadLists, readWord, solverFor } from "./lists";
import { blameInput, readCount, readWork } from "./options";
import { INTERRUPTED, withProgress } from "./progress";
import { MAX_TOP } from "./solve";

const HISTOGRAM_WIDTH = 40;

interface Summary extends Omit<PlayOut, "games"> {
  readonly seconds: number;
  /** Only when a greedy strategy was stopped: the answers that it did not reach. */
  readonly unplayed?: number;
  readonly peer?: { readonly total: number; readonly seconds: number; readonly ratio: number };
}

const round = (value: number) => Number(value.toFixed(3));

export async function bench(flags: BenchOptions): Promise<void> {
  const options = withConfig(flags);
  const work = { ...readWork(options), openers: readCount("--openers", options.openers, MAX_TOP) };
  const lists = await loadLists(options);
  const start = options.start === undefined ? undefined : readWord(lists, options.start);
  const timePeer =
    options.peer === undefined
      ? undefined
      : (await import("./peer")).preparePeer(options.peer, lists, options);
  const solver = await solverFor(lists, options);
  const [writePaths, writeReport] = [writeLater(options.paths), writeLater(options.report)];

  const { result, interrupted } = await withProgress((signal, onProgress) =>
    blameInput(() => solver.playOut({ ...work, start, signal, onProgress })),
  );
  // From the start of the process, as the peer is timed.
  const seconds = performance.now() / 1000;
  const { games, proved, ...figures } = result;
  const unplayed = new Set(lists.answers).size - games.length || undefined;
  let summary: Summary = { ...figures, seconds: round(seconds), proved, unplayed };
  writePaths(() => games.map(({ guesses }) => `${guesses.join(" ")}\n`).join(""));
  if (interrupted) {
    console.error("Stopped. This is the result so far.");
    process.exitCode = INTERRUPTED;
  }
  try {
    if (!timePeer || interrupted) return;
    const { result: peer } = await withProgress((signal) => timePeer(start, signal));
    if (!peer) process.exitCode = INTERRUPTED;
    else {
      const ratio = round(seconds / peer.seconds);
      summary = { ...summary, peer: { total: peer.total, seconds: round(peer.seconds), ratio } };
    }
  } finally {
    // A peer that fails must not cost the result.
    writeReport(() => `${JSON.stringify({ ...summary, games })}\n`);
    console.log(options.json ? JSON.stringify(summary) : describe(summary, lists.maxGuesses));
  }
}

function describeWeighted({ total, mean, losses }: NonNullable<PlayOut["weighted"]>): string {
  const [all, lost] = [total, losses].map((sum) => Number(sum.toPrecision(12)));
  return `total ${all}, mean ${mean.toFixed(4)}, losses ${lost}`;
}

function describe(summary: Summary, maxGuesses: number): string {
  const { start, total, mean, worst, losses, distribution, seconds, proved, peer } = summary;
  const { weighted } = summary;
  const counts = Array.from({ length: worst }, (_, i) => distribution[i + 1] ?? 0);
  const most = Math.max(...counts);
  const histogram = counts.map((count, i) => {
    const bar = (i < maxGuesses ? "█" : "░").repeat(Math.ceil((count / most) * HISTOGRAM_WIDTH));
    return `${String(i + 1).padStart(2)}  ${bar}${count > 0 ? " " : ""}${count}`;
  });
  const proof = proved === undefined ? "" : proved ? ", proved" : ", not proved";
  return [
    `start    ${start}`,
    `total    ${total}${weighted ? "" : proof}`,
    `mean     ${mean.toFixed(4)}`,
    `worst    ${worst}`,
    `losses   ${losses}`,
    ...(weighted ? [`weighted ${describeWeighted(weighted)}${proof}`] : []),
    ...(summary.unplayed ? [`unplayed ${summary.unplayed}`] : []),
    `seconds  ${seconds}`,
    ...(peer
      ? [`peer     ${peer.total} in ${peer.seconds} s; ours took ${peer.ratio} of that`]
      : []),
    "",
    ...histogram,
  ].join("\n");
}
