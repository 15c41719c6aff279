import { answerLengths, type GameKind, type PuzzleWords } from "@itsumoji/core/game";
import { type WeightsFile, weightsPath } from "@itsumoji/core/likelihood";
import { queryOptions, skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { queryClient } from "../platform/api";
import { fetchFile, listFileOptions, listOptions, useListName } from "../platform/lists";
import { puzzleWordsOptions } from "../platform/puzzle-words";
import type { Scope } from "../ui/scope-text";
import type { Pool } from "./pool";
import { type SolverWords, wakeSolver } from "./solver";

type WeighedWords = PuzzleWords & { readonly weights: WeightsFile };

async function fetchWeighedWords(id: string, version: number, length: number) {
  const words = await queryClient.fetchQuery(puzzleWordsOptions(id, version, length));
  return { ...words, weights: await fetchFile<WeightsFile>(weightsPath(words.language, length)) };
}

/** A version's words of one length, with how likely and how familiar each is. */
export const weighedWordsOptions = (id: string, version?: number, length?: number) =>
  queryOptions({
    queryKey: ["weighed-words", id, version, length],
    queryFn: version && length ? () => fetchWeighedWords(id, version, length) : skipToken,
    staleTime: "static",
    structuralSharing: false,
  });

export function wordsOf(
  { id, version, ...words }: WeighedWords,
  pool: Pool,
  blocked: readonly string[] = [],
): SolverWords {
  const key = [id, version, words.length, pool, ...blocked].join(" ");
  return { ...words, key, pool, blocked, list: { id, version } };
}

const DRAWN: readonly GameKind[] = ["daily", "archive", "practice", "four", "fourDaily"];

/** A game's answer was drawn from its list's answers, unless a person picked it. */
export function poolOf({ answers }: PuzzleWords, kind: GameKind, answer?: string): Pool {
  const isListed = answer === undefined || answers.some(({ word }) => word === answer);
  return DRAWN.includes(kind) && isListed ? "answers" : "picked";
}

/** What candidates are counted among. `fallback` is the solver's: no listed answer fits. */
export function scopeOf({ pool, anyLetters }: SolverWords, name: string, fallback = false): Scope {
  if (pool === "answers" && !fallback) return { of: "answers", name };
  return anyLetters ? { of: "words", name } : { of: "allowed" };
}

/**
 * A list as it is today, for a game that is played anywhere.
 * @param wanted The length of the words, in a list that has several.
 */
export function useListWords(id: string | undefined, wanted: number | undefined, pool: Pool) {
  const nameOf = useListName();
  const list = useQuery({ ...listOptions(id ?? ""), ...(!id && { queryFn: skipToken }) });
  const { version, blocked, name } = list.data ?? {};
  const whole = useQuery(listFileOptions(id ?? "", version));
  const lengths = useMemo(() => answerLengths(whole.data?.answers ?? []), [whole.data]);
  const length = lengths.find((it) => it === wanted) ?? lengths[lengths.length >> 1];
  const file = useQuery(weighedWordsOptions(id ?? "", version, length));
  const failed = [list, whole, file].find(({ error }) => error);
  useEffect(wakeSolver, []);
  return {
    words: useMemo(
      () => file.data && wordsOf(file.data, pool, blocked),
      [file.data, pool, blocked],
    ),
    name: id && nameOf({ id, name }),
    lengths,
    error: failed?.error,
    retry: () => void failed?.refetch(),
  };
}
