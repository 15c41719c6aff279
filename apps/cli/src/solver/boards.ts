import {
  type BoardsAdvice,
  type BoardsCandidates,
  type Clue,
  createSolver,
  formatClue,
  type Strategy,
} from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { count, nameCandidates, percent } from "./describe-advice";
import { type Lists, MAX_THREADS } from "./lists";
import { blameInput, readCount, refuseUnused, type SearchOptions, type Work } from "./options";
import { withProgress } from "./progress";

export function boardsSolverFor(lists: Lists, options: SearchOptions) {
  refuseUnused({ "--hard": options.hard }, "is for one board");
  const threads = readCount("--threads", options.threads, MAX_THREADS);
  const { boardCount: boards } = lists;
  return blameInput(() => createSolver({ ...lists, boards, hints: options.hints, threads }));
}

/** What `solve` does with several boards, at once or a clue at a time. */
export async function boardsAdviser(lists: Lists, options: SearchOptions) {
  const solver = await boardsSolverFor(lists, options);
  const check = async (clues: readonly Clue[]) =>
    refuseContradiction(await blameInput(() => solver.candidates(clues)), clues);
  return {
    check,
    async advise(clues: readonly Clue[], work: Work) {
      await check(clues);
      const { result, interrupted } = await withProgress((signal, show) =>
        solver.suggest(clues, {
          ...work,
          signal,
          onProgress: ({ suggestions: [best] }, done) =>
            show(done, `${best?.word} ${best?.value.toFixed(3)}`),
        }),
      );
      const text = options.json ? toJson(result) : describe(result, work.strategy);
      return { text, interrupted };
    },
  };
}

function refuseContradiction({ boards }: BoardsCandidates, clues: readonly Clue[]): void {
  for (const [board, { contradiction: at }] of boards.entries()) {
    if (at === undefined) continue;
    const clue = `clue ${at + 1} (${formatClue(clues[at] as Clue)})`;
    throw new InputError(`no allowed word fits board ${board + 1} after ${clue}`);
  }
}

function toJson({ boards, suggestions, proved }: BoardsAdvice): string {
  return JSON.stringify({
    candidates: boards.map(({ candidates }) => candidates.length),
    fallback: boards.some(({ fallback }) => fallback),
    suggestions,
    proved,
    likely: boards.some(({ likely }) => likely)
      ? boards.map(({ likely = [] }) => likely)
      : undefined,
  });
}

function describe({ boards, suggestions, proved }: BoardsAdvice, strategy: Strategy): string {
  const lines = boards.map((board, i) => {
    const source = board.fallback ? " among the allowed guesses, as no answer fits" : "";
    const left = `${count(board.candidates, "candidate")}${source}${nameCandidates(board)}`;
    return `Board ${i + 1}: ${board.solved ? "solved" : left}`;
  });
  for (const { word, value, losses } of suggestions) {
    const figure = {
      letters: value.toPrecision(4),
      entropy: `${value.toFixed(3)} bits`,
      optimal: `${value.toFixed(3)} more guesses`,
    }[strategy];
    const on = boards.flatMap(({ candidates }, i) => (candidates.includes(word) ? [i + 1] : []));
    const note = on.length > 0 ? `  (fits board ${on.join(", ")})` : "";
    lines.push(`  ${word}  ${figure}${losses ? `, ${percent(losses)} past the limit` : ""}${note}`);
  }
  if (proved !== undefined && suggestions.length > 0) {
    lines.push(
      proved
        ? "Proved, with the boards' answers taken as independent."
        : "Not proved: these are the best by an estimate.",
    );
  }
  return lines.join("\n");
}
