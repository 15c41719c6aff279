import { type Advice, type Clue, formatClue } from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { boardsAdviser } from "./boards";
import { adviceDescriber } from "./describe-advice";
import { type Lists, loadLists, readClues, solverFor } from "./lists";
import { countDown, readCount, readWork, type SearchOptions, type Work } from "./options";
import { INTERRUPTED, withProgress } from "./progress";

export interface SolveOptions extends SearchOptions {
  readonly top?: string;
}

export const MAX_TOP = 200_000;

export async function solve(typed: readonly string[], options: SolveOptions): Promise<void> {
  const work = { ...readWork(options), top: readCount("--top", options.top, MAX_TOP) };
  const left = countDown(work.budget);
  const lists = await loadLists(options);
  const clues = await readClues(lists, typed.join("\n"));
  const hints =
    options.hints || clues.some((clue) => (clue.boards ?? [clue]).some((it) => it?.hints));
  const { advise } = await adviserFor(lists, { ...options, hints });
  const { text, interrupted } = await advise(clues, { ...work, budget: left() });
  console.log(text);
  if (interrupted) process.exitCode = INTERRUPTED;
}

/** Checks clues, and gives the advice on them as it is to be printed. */
export async function adviserFor(lists: Lists, options: SearchOptions) {
  if (lists.boardCount > 1) return boardsAdviser(lists, options);
  const solver = await solverFor(lists, options);
  const describe = options.json ? toJson : adviceDescriber(lists);
  return {
    check: async (clues: readonly Clue[]) => refuseContradiction(solver.candidates(clues), clues),
    async advise(clues: readonly Clue[], work: Work) {
      const { result, interrupted } = await withProgress((signal, show) =>
        solver.suggest(clues, {
          ...work,
          signal,
          onProgress: ({ suggestions: [best] }, done) => show(done, `${best?.word} ${best?.value}`),
        }),
      );
      refuseContradiction(result, clues);
      return { text: describe(result, clues, work.strategy), interrupted };
    },
  };
}

function toJson({ candidates, fallback, suggestions, proved, likely }: Advice): string {
  return JSON.stringify({ candidates: candidates.length, fallback, suggestions, proved, likely });
}

function refuseContradiction(
  { contradiction }: Pick<Advice, "contradiction">,
  clues: readonly Clue[],
): void {
  if (contradiction === undefined) return;
  const clue = `clue ${contradiction + 1} (${formatClue(clues[contradiction] as Clue)})`;
  throw new InputError(
    contradiction === 0
      ? `no allowed word fits ${clue}`
      : `${clue} contradicts what came before it: no allowed word fits`,
  );
}
