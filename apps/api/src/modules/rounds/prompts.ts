import { type PromptKind, promptFor } from "@itsumoji/core/nudge";
import type { Version } from "../lists";

/** The text that stands above a word's board. Every prompt comes from here. */
export function promptOf(list: Version, word: string, kind: PromptKind): string {
  return promptFor(list.info(word), list.language, kind);
}
