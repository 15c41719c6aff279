import {
  type Advice,
  type Clue,
  formatClue,
  type Solver,
  type Strategy,
} from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { loadLists, readClue, solverFor } from "./lists";
import { readCount, readWork, type SearchOptions } from "./options";
import { INTERRUPTED, withProgress } from "./progress";

export interface SolveOptions extends SearchOptions {
  readonly top?: string;
}

export const MAX_TOP = 200_000;
const MAX_NAMED_CANDIDATES = 12;

export async function solve(typed: readonly string[], options: SolveOptions): Promise<void> {
  const work = { ...readWork(options), top: readCount("--top", options.top, MAX_TOP) };
  const lists = await loadLists(options);
  const clues = await Promise.all(typed.map((text) => readClue(lists, text)));
  const hints = options.hints || clues.some((clue) => clue.hints);
  const solver = await solverFor(lists, { ...options, hints });
  const { result: advice, interrupted } = await advise(solver, clues, work);
  refuseContradiction(advice, clues);
  const { candidates, fallback, suggestions, proved } = advice;
  console.log(
    options.json
      ? JSON.stringify({ candidates: candidates.length, fallback, suggestions, proved })
      : describeAdvice(advice, work.strategy),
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

export function describeAdvice(advice: Advice, strategy: Strategy): string {
  const { candidates, fallback, suggestions, proved } = advice;
  const { length } = candidates;
  const describe = {
    letters: (value: number) => value.toFixed(6),
    entropy: (value: number) => `${value.toFixed(3)} bits`,
    optimal: (value: number) => `${value} in all, ${(value / length).toFixed(3)} a game`,
  }[strategy];
  const named = length <= MAX_NAMED_CANDIDATES ? `: ${candidates.join(" ")}` : "";
  const possible = new Set(candidates);
  return [
    ...(fallback ? ["No answer fits the clues, so this falls back to the allowed guesses."] : []),
    `${length} ${length === 1 ? "candidate" : "candidates"}${named}`,
    ...suggestions.map(({ word, value, losses }) => {
      const lost = losses ? `, ${losses} past the limit` : "";
      return `  ${word}  ${describe(value)}${lost}${possible.has(word) ? "  (may be the answer)" : ""}`;
    }),
    ...(proved === undefined ? [] : [proved ? "Proved." : "Not proved: the best found in time."]),
  ].join("\n");
}
