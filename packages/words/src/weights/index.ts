import { gunzipSync, gzipSync } from "node:zlib";
import { WORD_LENGTHS } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { WeightsFile } from "@itsumoji/core/likelihood";
import { readData } from "../data";

const NONE: WeightsFile = { groups: [] };

/** `weightsFile` as gzipped JSON. */
export function gzippedWeights(language: LanguageId, length: number): Uint8Array {
  if (length < WORD_LENGTHS.min || length > WORD_LENGTHS.max) return gzipSync(JSON.stringify(NONE));
  return readData(`weights/${language}-${length}.json.gz`);
}

/** The built-in weights for words of one length. A length with no dictionary has none. */
export function weightsFile(language: LanguageId, length: number): WeightsFile {
  return JSON.parse(gunzipSync(gzippedWeights(language, length)).toString());
}
