import type { ListFile } from "@itsumoji/core/game";
import { api, queryClient } from "./api";

/** A player is waiting with a half-filled row. */
const PATIENCE_MS = 3000;

export const hasKanji = (text: string) => /\p{Script=Han}/u.test(text);

/** The answers that are written so, in whichever versions of the list this page has loaded. */
function loadedAnswers(list: string, length: number | undefined, spelling: string): string[] {
  const words = queryClient
    .getQueriesData<ListFile>({ queryKey: ["list-file", list] })
    .flatMap(([, file]) => file?.answers ?? [])
    .filter(
      ({ word, spellings }) => (!length || word.length === length) && spellings.includes(spelling),
    )
    .map(({ word }) => word);
  return [...new Set(words)].sort();
}

/**
 * The words that are written so, of one length or of any. Without the server, only the list's
 * answers are known.
 */
export function wordsSpelt(
  list: string,
  length: number | undefined,
  typed: string,
): Promise<string[]> {
  const spelling = typed.trim().normalize("NFKC");
  return api.words.bySpelling
    .query({ list, length, spelling }, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch(() => loadedAnswers(list, length, spelling));
}
