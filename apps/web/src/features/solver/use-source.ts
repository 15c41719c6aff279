import { GUESS_LIMITS } from "@itsumoji/core/game";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { type ListShape, listFileOptions, listOptions } from "../../platform/lists";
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

export function useSource(id: string) {
  const isOwn = id === OWN_FILE;
  const [answers, guesses] = [useOwnFile("answers"), useOwnFile("guesses")];
  const list = useQuery({ ...listOptions(id), ...(isOwn && { queryFn: skipToken }) });
  const file = useQuery(listFileOptions(id, list.data?.version));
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
    error: list.error ?? file.error,
    retry: () => void (list.error ? list.refetch() : file.refetch()),
  };
}
