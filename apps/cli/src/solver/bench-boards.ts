import { LIST_FILE_LIMITS } from "@itsumoji/core/list-file";
import { InputError } from "../input-error";
import type { BenchOptions } from "./bench-config";
import { boardsSolverFor } from "./boards";
import { readText } from "./files";
import { histogram } from "./histogram";
import { loadLists, readWord } from "./lists";
import { blameInput, countDown, readWork, refuseUnused } from "./options";
import { INTERRUPTED, withProgress } from "./progress";
import { writeLater } from "./results-file";

/** Plays games of several boards. It takes as long as they do, unless it is given a budget. */
export async function benchBoards(options: BenchOptions): Promise<void> {
  const { openers, checkpoint, tree, peer } = options;
  refuseUnused(
    { "--openers": openers, "--checkpoint": checkpoint, "--tree": tree, "--peer": peer },
    "is for one board",
  );
  const work = readWork(options, Infinity);
  const left = countDown(work.budget);
  const lists = await loadLists(options);
  const start = options.start === undefined ? undefined : readWord(lists, options.start);
  const given =
    options.games === undefined ? undefined : readGames(options.games, options.encoding);
  const solver = await boardsSolverFor(lists, options);
  const writePaths = writeLater("paths", options.paths);
  const writeReport = writeLater("report", options.report);

  let share = 0;
  const { result, interrupted } = await withProgress(
    (signal, show) =>
      blameInput(() =>
        solver.playOut({
          ...work,
          budget: left(),
          start,
          games: given,
          signal,
          onProgress(done) {
            share = done;
            show(done);
          },
        }),
      ),
    true,
  );
  const { games, ...figures } = result;
  const seconds = Number((performance.now() / 1000).toFixed(3));
  const summary = { games: games.length, ...figures, seconds, stopped: share < 1 || undefined };
  writePaths(() => games.map(({ guesses }) => `${guesses.join(" ")}\n`).join(""));
  writeReport(() => `${JSON.stringify({ ...summary, games })}\n`);
  if (summary.stopped)
    console.error(`Stopped. This is the result of the first ${games.length} games.`);
  if (interrupted) process.exitCode = INTERRUPTED;
  const { mean, bound, worst, losses } = summary;
  const lines = [
    `start    ${summary.start}`,
    `games    ${games.length}`,
    `mean     ${mean.toFixed(4)}`,
    ...(bound
      ? [`bound    ${bound.toFixed(4)}, below which no strategy's mean over all games is`]
      : []),
    `worst    ${worst}`,
    `losses   ${losses}`,
    `seconds  ${seconds}`,
    "",
    ...histogram(summary, lists.maxGuesses, lists.boardCount),
  ];
  console.log(options.json ? JSON.stringify(summary) : lines.join("\n"));
}

/** A game on each line: its answers, between spaces or commas. */
function readGames(file: string, encoding: string | undefined): string[][] {
  const games = readText(file, LIST_FILE_LIMITS.bytes, encoding)
    .split(/[\r\n]+/)
    .map((line) => line.split(/[\s,、]+/).filter(Boolean))
    .filter((game) => game.length > 0);
  if (games.length === 0) throw new InputError(`${file} has no games`);
  return games;
}
