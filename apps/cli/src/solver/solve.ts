import {
  type Advice,
  type Clue,
  formatClue,
  type Solver,
  type Strategy,
} from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { adviceDescriber } from "./describe-advice";
import { loadLists, readClues, solverFor } from "./lists";
import { countDown, readCount, readWork, type SearchOptions } from "./options";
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
  const hints = options.hints || clues.some((clue) => clue.hints);
  const solver = await solverFor(lists, { ...options, hints });
  const { result: advice, interrupted } = await advise(solver, clues, { ...work, budget: left() });
  refuseContradiction(advice, clues);
  const { candidates, fallback, suggestions, proved, likely } = advice;
  console.log(
    options.json
      ? JSON.stringify({ candidates: candidates.length, fallback, suggestions, proved, likely })
      : adviceDescriber(lists)(advice, clues, work.strategy),
  );
  if (interrupted) process.exitCode = INTERRUPTED;
}

export function advise(
  solver: Solver,
  clues: readonly Clue[],
  work: { strategy: Strategy; budget: number; top: number | undefined },
) {
  return withProgress((signal, show) =>
    solver.suggest(clues, {
      ...work,
      signal,
      onProgress: ({ suggestions: [best] }, done) => show(done, `${best?.word} ${best?.value}`),
    }),
  );
}

export function refuseContradiction(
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
