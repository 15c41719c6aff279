import type { LanguageId } from "@itsumoji/core/language";
import type { WeightsFile } from "@itsumoji/core/likelihood";
import { readJson } from "../data";
import { hasDictionary } from "../dictionary";

/** The built-in weights for words of one length. A length with no dictionary has none. */
export function weightsFile(language: LanguageId, length: number): WeightsFile {
  if (!hasDictionary(length)) return { groups: [] };
  return readJson(`weights/${language}-${length}.json.gz`);
}
