import { isDeepStrictEqual } from "node:util";
import { localeOf } from "@itsumoji/core/gloss";
import { type PromptKind, promptFor } from "@itsumoji/core/nudge";
import { firstLocale, type Locale } from "@itsumoji/core/site";
import { readerOf } from "@itsumoji/words/definitions";
import type { Platform } from "../../platform/platform";
import { loadVersion, type Version } from "../lists";
import { type Round, wordAt } from "./round";

/** The text that stands above a word's board. Every prompt comes from here. */
export function promptOf(list: Version, word: string, kind: PromptKind, locale: Locale): string {
  const info = list.info(word);
  return promptFor(info, list.language, kind, readerOf(list.language, info, locale));
}

/**
 * A round's word as it is explained, with its prompt. Where the teacher has corrected it since the
 * round was made, both follow the correction.
 */
export async function explainWord(platform: Platform, round: Round, position: number) {
  const { word, listId, version } = wordAt(round, position);
  const made = await loadVersion(platform, listId, version);
  const newest = await loadVersion(platform, listId, round.newestVersions.get(listId) ?? version);
  const stored = round.prompts[position - 1] ?? "";
  const now = newest.own(word);
  // A word whose letters were corrected has moved to a version that its prompt was not made of.
  if (!now || (!round.promptLocale && isDeepStrictEqual(now, made.own(word))))
    return { info: made.info(word), prompt: stored };
  const locale = firstLocale(round.promptLocale, localeOf(stored));
  return { info: now, prompt: promptOf(newest, word, round.prompt, locale) };
}
