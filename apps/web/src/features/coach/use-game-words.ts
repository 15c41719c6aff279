import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import type { GameView } from "../../platform/game-view";
import { listOptions } from "../../platform/lists";
import { puzzleWordsOptions } from "../../platform/puzzle-words";
import { type SolverWords, wakeSolver, wordsOf } from "../../workers/solver";

/** For the solver's answers: they follow from their key alone, and can be long. */
export const COMPUTED = { staleTime: "static", structuralSharing: false, retry: false } as const;

/** The words of a game's own version of its list. */
export function useGameWords({ list, rules }: GameView) {
  // A retired list has no summary, but its games can still be reviewed.
  const summary = useQuery({ ...listOptions(list.id), staleTime: 60_000 });
  const file = useQuery(puzzleWordsOptions(list.id, list.version, rules.length));
  useEffect(wakeSolver, []);
  const blocked = summary.data?.blocked;
  const words: SolverWords | undefined = useMemo(
    () => (file.data && summary.isFetched ? wordsOf(file.data, blocked) : undefined),
    [file.data, summary.isFetched, blocked],
  );
  return { words, error: file.error, retry: () => void file.refetch() };
}
