import {
  type DefinitionsFile,
  definingList,
  definitionIn,
  definitionsPath,
} from "@itsumoji/core/definition";
import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { BuiltInListId, Locale } from "@itsumoji/core/site";
import { queryOptions, skipToken, useQueries, useQuery } from "@tanstack/react-query";
import { queryClient } from "./api";
import { fetchFile } from "./lists";
import { useSettings } from "./settings";

/** A page fetches a list's definitions once. Where it cannot, the words' meanings stand. */
const definitionsOptions = (list: BuiltInListId | undefined, locale: Locale) =>
  queryOptions({
    queryKey: ["definitions", list, locale],
    queryFn: list ? () => fetchFile<DefinitionsFile>(definitionsPath(list, locale)) : skipToken,
    staleTime: "static",
    structuralSharing: false,
    retry: false,
  });

/** A word's definition in the player's language, if it has one. */
export function useDefinition(info: WordInfo | undefined, language: LanguageId) {
  const { locale } = useSettings();
  const list = info && definingList(language, info.word.length);
  const { data, isLoading, errorUpdateCount } = useQuery(definitionsOptions(list, locale));
  return {
    definition: info && data && definitionIn(data, info),
    // What is on the screen stays there while a failed fetch is tried again.
    isLoading: isLoading && errorUpdateCount === 0,
  };
}

/** Gives the definition of any of these words, once it has loaded. */
export function useDefinitions<Word extends WordInfo & { language: LanguageId }>(
  words: readonly Word[],
) {
  const { locale } = useSettings();
  const listOf = ({ language, word }: Word) => definingList(language, word.length);
  const lists = [...new Set(words.map(listOf))];
  const files = useQueries({ queries: lists.map((list) => definitionsOptions(list, locale)) });
  return (word: Word) => definitionIn(files[lists.indexOf(listOf(word))]?.data ?? {}, word);
}

export async function fetchDefinition(info: WordInfo, language: LanguageId, locale: Locale) {
  const list = definingList(language, info.word.length);
  if (!list) return undefined;
  const file = await queryClient.fetchQuery(definitionsOptions(list, locale)).catch(() => ({}));
  return definitionIn(file, info);
}
