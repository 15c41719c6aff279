import type { WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import {
  KANJI_PATH,
  type KanjiFile,
  type Lesson,
  type LessonsFile,
  lessonIn,
  lessonsPath,
} from "@itsumoji/core/lesson";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { queryClient } from "./api";
import { fetchFile } from "./lists";

/** A page fetches each once, when it first shows a word's card. The service worker keeps them. */
const fileOptions = <File>(path: string) =>
  queryOptions({
    queryKey: ["lessons", path],
    queryFn: () => fetchFile<File>(path),
    staleTime: "static",
    gcTime: Infinity,
    structuralSharing: false,
    retry: false,
  });

export const lessonsOptions = (language: LanguageId, length: number) =>
  fileOptions<LessonsFile>(lessonsPath(language, length));

export const kanjiOptions = fileOptions<KanjiFile>(KANJI_PATH);

/** The shipped lesson under a curator's corrections. A class's own word may have only those. */
export const corrected = (file: LessonsFile | undefined, info: WordInfo): Partial<Lesson> => ({
  ...(file && lessonIn(file, info)),
  ...info.corrections,
});

export function useLesson(info: WordInfo, language: LanguageId) {
  const file = useQuery(lessonsOptions(language, info.word.length));
  // What is on the screen stays there while a failed fetch is tried again.
  return {
    ...corrected(file.data, info),
    isLoading: file.isLoading && file.errorUpdateCount === 0,
  };
}

export async function fetchLesson(info: WordInfo, language: LanguageId) {
  const options = lessonsOptions(language, info.word.length);
  return corrected(await queryClient.fetchQuery(options).catch(() => undefined), info);
}
