import { type PromptKind, promptFor } from "@itsumoji/core/nudge";
import type { Locale } from "@itsumoji/core/site";
import { readerOf } from "@itsumoji/words/definitions";
import type { Version } from "../lists";

/** The text that stands above a word's board. Every prompt comes from here. */
export function promptOf(list: Version, word: string, kind: PromptKind, locale: Locale): string {
  const info = list.info(word);
  return promptFor(info, list.language, kind, readerOf(list.language, info, locale));
}
