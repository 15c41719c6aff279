import { isDeepStrictEqual } from "node:util";
import { localeOf } from "@itsumoji/core/gloss";
import { type PromptKind, promptFor } from "@itsumoji/core/nudge";
import { firstLocale, type Locale } from "@itsumoji/core/site";
import { readerOf } from "@itsumoji/words/definitions";
import type { Platform } from "../../platform/platform";
import { loadVersion, type Version } from "../lists";
import type { Round } from "./round";

/** The text that stands above a word's board. Every prompt comes from here. */
export function promptOf(list: Version, word: string, kind: PromptKind, locale: Locale): string {
  const info = list.info(word);
  return promptFor(info, list.language, kind, readerOf(list.language, info, locale));
}

/** A round's prompts, by word. One whose word has been corrected since is made again. */
export async function promptsOf(platform: Platform, round: Round) {
  const { listId, words, prompts } = round;
  const made = await loadVersion(platform, listId, round.version);
  const newest = await loadVersion(platform, listId, round.newestVersion);
  return (word: string): string => {
    const stored = prompts[words.indexOf(word)] ?? "";
    const now = newest.own(word);
    if (!now || isDeepStrictEqual(now, made.own(word))) return stored;
    const locale = firstLocale(round.promptLocale, localeOf(stored));
    return promptOf(newest, word, round.prompt, locale) || stored;
  };
}
