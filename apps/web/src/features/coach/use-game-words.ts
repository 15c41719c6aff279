import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import type { GameView } from "../../platform/game-view";
import { listOptions, useListName } from "../../platform/lists";
import { type Ask, askSolver, type SolverWords, wakeSolver } from "../../workers/solver";
import { poolOf, weighedWordsOptions, wordsOf } from "../../workers/solver-words";

/** For the solver's answers: they follow from their key alone, and can be long. */
export const COMPUTED = { staleTime: "static", structuralSharing: false, retry: false } as const;

/** Asks the solver about these words. `question` holds all else that its answer depends on. */
export function useSolver<T>(
  words: SolverWords,
  question: readonly unknown[],
  ask: Ask<T>,
  enabled = true,
) {
  return useQuery({
    ...COMPUTED,
    enabled,
    queryKey: ["solver", words.key, ...question],
    queryFn: () => askSolver(words, ask),
  });
}

/** The words of a game's own version of its list, and that list's name. */
export function useGameWords({ list, rules, kind, answer, practice }: GameView) {
  // A retired list has no summary, but its games can still be reviewed.
  const summary = useQuery({ ...listOptions(list.id), staleTime: 60_000 });
  const { data, error, refetch } = useQuery(
    weighedWordsOptions(list.id, list.version, rules.length),
  );
  useEffect(wakeSolver, []);
  const blocked = summary.data?.blocked;
  const known = (answer ?? practice?.answer)?.word;
  const words = useMemo(
    () =>
      data && summary.isFetched ? wordsOf(data, poolOf(data, kind, known), blocked) : undefined,
    [data, summary.isFetched, kind, known, blocked],
  );
  return { words, name: useListName()(list), error, retry: () => void refetch() };
}
