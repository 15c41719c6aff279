import { gunzipSync } from "node:zlib";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { WeightsFile } from "@itsumoji/core/likelihood";
import { readData } from "../data";

/** The built-in weights for words of one length. A length with no dictionary has none. */
export function weightsFile(language: LanguageId, length: number): WeightsFile {
  if (length < WORD_LENGTHS.min || length > WORD_LENGTHS.max) return { groups: [] };
  return JSON.parse(gunzipSync(readData(`weights/${language}-${length}.json.gz`)).toString());
}
