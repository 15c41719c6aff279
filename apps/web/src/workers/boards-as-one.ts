import { chancesOf } from "@itsumoji/core/review";
import type { BoardsCandidates, BoardsSolver, Candidates, Clue } from "@itsumoji/core/solver";
import type { Adviser } from "./advise";

/** All boards' words together, each with its chance of solving some board. */
function together({ boards }: BoardsCandidates): Candidates {
  const misses = new Map<string, number>();
  for (const { word, chance } of boards.flatMap(chancesOf)) {
    misses.set(word, (misses.get(word) ?? 1) * (1 - chance));
  }
  const contradiction = Math.min(...boards.map((it) => it.contradiction ?? Infinity));
  const likely = Array.from(contradiction < Infinity ? [] : misses, ([word, miss]) => ({
    word,
    chance: 1 - miss,
  }));
  return {
    candidates: likely.map(({ word }) => word),
    likely,
    // Its values are means already.
    weight: 1,
    fallback: boards.some(({ fallback }) => fallback),
    ...(contradiction < Infinity && { contradiction }),
  };
}

/** Gives a solver for several boards the shape of one for a single board. */
export function boardsAsOne(solver: BoardsSolver, clues: readonly Clue[]): Adviser {
  const each = solver.candidates(clues);
  const found = together(each);
  return {
    lossCost: solver.lossCost,
    boards: each.boards,
    candidates: () => found,
    async suggest(_, { strategy = "entropy", onProgress, ...options } = {}) {
      const { suggestions, proved } = await solver.suggest(clues, {
        ...options,
        strategy,
        onProgress: ({ suggestions }, done) => onProgress?.({ ...found, suggestions }, done),
      });
      return { ...found, suggestions, proved };
    },
  };
}
