import type { WordInfo } from "@itsumoji/core/game";
import {
  chooseGlosses,
  type DefinitionsFile,
  DICTIONARY_LOCALE,
  definitionIn,
  definitionsPath,
  type Reader,
} from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import type { Locale } from "@itsumoji/core/site";
import { queryOptions, useQueries, useQuery } from "@tanstack/react-query";
import { queryClient } from "./api";
import { fetchFile } from "./lists";
import { useSettings } from "./settings";

/** A page fetches a language's definitions once. Where it cannot, the words' meanings stand. */
const definitionsOptions = (language: LanguageId, locale: Locale) =>
  queryOptions({
    queryKey: ["definitions", language, locale],
    queryFn: () => fetchFile<DefinitionsFile>(definitionsPath(language, locale)),
    staleTime: "static",
    structuralSharing: false,
    retry: false,
  });

/** The player as a reader of this word, for `chooseGlosses`, `askBy` and `nudgeFor`. */
export function useReader(info: WordInfo, language: LanguageId, toAsk = false) {
  const { locale } = useSettings();
  const isExplained = !toAsk && locale === DICTIONARY_LOCALE && info.meanings.length > 0;
  const enabled = !(isExplained || info.writtenIn || info.corrections?.[locale]);
  const file = useQuery({ ...definitionsOptions(language, locale), enabled });
  const definition = enabled ? file.data && definitionIn(file.data, info) : undefined;
  // What is on the screen stays there while a failed fetch is tried again.
  const isLoading = enabled && file.isLoading && file.errorUpdateCount === 0;
  return { locale, definition, toAsk, isLoading };
}

/** Gives the glosses of any of these words. The definitions join them once they have loaded. */
export function useGlossesOf<Word extends WordInfo & { language: LanguageId }>(
  words: readonly Word[],
) {
  const { locale } = useSettings();
  const languages = [...new Set(words.map((it) => it.language))];
  const files = useQueries({ queries: languages.map((it) => definitionsOptions(it, locale)) });
  return (word: Word) => {
    const definition = definitionIn(files[languages.indexOf(word.language)]?.data ?? {}, word);
    return chooseGlosses(word, { locale, definition });
  };
}

export async function fetchReader(
  info: WordInfo,
  language: LanguageId,
  locale: Locale,
): Promise<Reader> {
  const file = await queryClient.fetchQuery(definitionsOptions(language, locale)).catch(() => ({}));
  return { locale, definition: definitionIn(file, info) };
}
