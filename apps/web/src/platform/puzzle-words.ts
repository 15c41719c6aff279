import { puzzleWords } from "@itsumoji/core/game";
import { queryOptions, skipToken } from "@tanstack/react-query";
import { queryClient } from "./api";
import { fetchFile, listFileOptions } from "./lists";

export const dictionaryUrl = (id: string) => `/dictionaries/${id}.json`;

async function fetchPuzzleWords(id: string, version: number, length: number) {
  const file = await queryClient.fetchQuery(listFileOptions(id, version));
  const dictionary = file.dictionaries?.[length];
  const known = dictionary ? await fetchFile<string[]>(dictionaryUrl(dictionary)) : [];
  return puzzleWords(file, length, known);
}

/** A version's words of one length, with the dictionary's. They never change. */
export const puzzleWordsOptions = (
  id: string,
  version: number | undefined,
  length: number | undefined,
) =>
  queryOptions({
    queryKey: ["puzzle-words", id, version, length],
    queryFn: version && length ? () => fetchPuzzleWords(id, version, length) : skipToken,
    staleTime: "static",
    structuralSharing: false,
  });
