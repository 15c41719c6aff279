import { answerLengths, GUESS_LIMITS } from "@itsumoji/core/game";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { type ListShape, listFileOptions, listOptions } from "../../platform/lists";
import { puzzleWordsOptions } from "../../platform/puzzle-words";
import type { Glossary } from "../../ui/word-list";
import { type SolverWords, wakeSolver, wordsOf } from "../../workers/solver";
import { type OwnFile, useOwnFile, wordLength } from "./own-files";
import { OWN_FILE } from "./position";

/** A list as the page needs it, from the server or from the player's files. */
export interface Source extends SolverWords, ListShape, Glossary {}

function fromFiles(answers: OwnFile, guesses: OwnFile = answers): Source {
  return {
    key: `${OWN_FILE} ${answers.at} ${guesses.at}`,
    guesses: guesses.words.split("\n"),
    answers: answers.words.split("\n").map((word) => ({ word, spellings: [], meanings: [] })),
    // Any other alphabet is typed as English is: with no conversion.
    language: /^[ぁ-ゖ]/.test(answers.words) ? "ja" : "en",
    length: wordLength(answers),
    maxGuesses: GUESS_LIMITS.usual,
  };
}

/** @param wanted The length to solve, in a list that has several. */
export function useSource(id: string, wanted: number | undefined) {
  const isOwn = id === OWN_FILE;
  const [answers, guesses] = [useOwnFile("answers"), useOwnFile("guesses")];
  const list = useQuery({ ...listOptions(id), ...(isOwn && { queryFn: skipToken }) });
  const whole = useQuery(listFileOptions(id, list.data?.version));
  const lengths = useMemo(() => answerLengths(whole.data?.answers ?? []), [whole.data]);
  const length = lengths.find((it) => it === wanted) ?? lengths[lengths.length >> 1];
  const file = useQuery(puzzleWordsOptions(id, list.data?.version, length));
  const failed = [list, whole, file].find(({ error }) => error);
  useEffect(wakeSolver, []);
  const blocked = list.data?.blocked;

  const source = useMemo((): Source | undefined => {
    const own = answers ?? guesses;
    if (isOwn) return own && fromFiles(own, guesses);
    return file.data && { ...file.data, ...wordsOf(file.data, blocked), list: file.data };
  }, [isOwn, answers, guesses, file.data, blocked]);

  return {
    source,
    name: list.data?.name,
    lengths,
    length,
    error: failed?.error,
    retry: () => void failed?.refetch(),
  };
}
