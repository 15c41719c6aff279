import { type PlayOut, writeTree } from "@itsumoji/core/solver";
import { benchBoards } from "./bench-boards";
import { type BenchOptions, withConfig } from "./bench-config";
import { checkpointIn } from "./checkpoint-file";
import { refuseOverwriting } from "./files";
import { histogram } from "./histogram";
import { loadLists, readWord, solverFor } from "./lists";
import { blameInput, countDown, readBoards, readCount, readWork, refuseUnused } from "./options";
import { INTERRUPTED, withProgress } from "./progress";
import { writeLater } from "./results-file";
import { MAX_TOP } from "./solve";

interface Summary extends Omit<PlayOut, "games"> {
  readonly seconds: number;
  readonly nodes: number;
  /** Only when a greedy strategy was stopped: the answers that it did not reach. */
  readonly unplayed?: number;
  readonly peer?: { readonly total: number; readonly seconds: number; readonly ratio: number };
}

const round = (value: number) => Number(value.toFixed(3));

export async function bench(flags: BenchOptions): Promise<void> {
  const options = withConfig(flags);
  const { guesses, answers, weights, config, checkpoint, tree, paths, report } = options;
  refuseOverwriting(
    { guesses, answers, weights, config, peer: options.peer, games: options.games },
    { checkpoint, tree, paths, report },
  );
  if (readBoards(options) > 1) return benchBoards(options);
  refuseUnused({ "--games": options.games }, "needs --boards, from 2 up");
  const { isLong, ...work } = readComparison(options);
  const left = countDown(work.budget);
  const lists = await loadLists(options);
  const start = options.start === undefined ? undefined : readWord(lists, options.start);
  const timePeer =
    options.peer === undefined
      ? undefined
      : (await import("./peer")).preparePeer(options.peer, lists, options);
  const solver = await solverFor(lists, options);
  const [writePaths, writeReport] = [writeLater("paths", paths), writeLater("report", report)];
  const saveTree = writeLater("tree", tree);

  const { result, interrupted } = await withProgress(
    (signal, onProgress) =>
      blameInput(() => solver.playOut({ ...work, budget: left(), start, signal, onProgress })),
    isLong,
  );
  // From the start of the process, as the peer is timed.
  const seconds = performance.now() / 1000;
  const { games, proved, ...figures } = result;
  const { nodes } = solver;
  const unplayed = solver.candidates([]).candidates.length - games.length || undefined;
  let summary: Summary = { ...figures, seconds: round(seconds), nodes, proved, unplayed };
  writePaths(() => games.map(({ guesses }) => `${guesses.join(" ")}\n`).join(""));
  saveTree(() => writeTree(games, options));
  if (options.checkpoint !== undefined && !proved) {
    console.error(`Run the same command again to go on from ${options.checkpoint}.`);
  }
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

/** A proof over all openers, or one that can be resumed, runs until it is done unless told not to. */
function readComparison(options: BenchOptions) {
  const { checkpoint: file, strategy = "optimal" } = options;
  const openers =
    options.openers === "all" ? ("all" as const) : readCount("--openers", options.openers, MAX_TOP);
  const isLong = openers === "all" || file !== undefined;
  const work = isLong ? readWork({ ...options, strategy }, Infinity) : readWork(options);
  const flags = { "--openers": openers, "--checkpoint": file };
  if (options.start !== undefined) {
    refuseUnused(flags, "is for comparing first guesses, so it takes no --start");
  }
  if (work.strategy !== "optimal") refuseUnused(flags, "needs --strategy optimal");
  return { ...work, openers, isLong, ...(file !== undefined && checkpointIn(file)) };
}

function describeWeighted({ total, mean, losses }: NonNullable<PlayOut["weighted"]>): string {
  const [all, lost] = [total, losses].map((sum) => Number(sum.toPrecision(12)));
  return `total ${all}, mean ${mean.toFixed(4)}, losses ${lost}`;
}

function describe(summary: Summary, maxGuesses: number): string {
  const { start, total, mean, worst, losses, seconds, proved, peer } = summary;
  const { weighted } = summary;
  const proof = proved === undefined ? "" : proved ? ", proved" : ", not proved";
  return [
    `start    ${start}`,
    `total    ${total}${weighted ? "" : proof}`,
    `mean     ${mean.toFixed(4)}`,
    `worst    ${worst}`,
    `losses   ${losses}`,
    ...(weighted ? [`weighted ${describeWeighted(weighted)}${proof}`] : []),
    ...(summary.unplayed ? [`unplayed ${summary.unplayed}`] : []),
    `nodes    ${summary.nodes}`,
    `seconds  ${seconds}`,
    ...(peer
      ? [`peer     ${peer.total} in ${peer.seconds} s; ours took ${peer.ratio} of that`]
      : []),
    "",
    ...histogram(summary, maxGuesses),
  ].join("\n");
}
