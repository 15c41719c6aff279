import { ANY_LENGTHS, type WordInfo } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { dictionary, hasDictionary } from "@itsumoji/words";
import { z } from "zod";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { findOpenList } from "../lists";
import { loadCorrected, loadVersion } from "../versions/versions";

/** A word as an input, with room for one that is not yet normalised. */
export const wordText = z.string().min(1).max(32);
export const listVersion = z.int().min(1).max(1_000_000);

interface Place {
  readonly list: string;
  /** Default: the newest. */
  readonly version?: number;
}

/** What a list that the player may see says of some words. One that it does not know is left out. */
export async function lookUp(
  platform: Platform,
  playerId: string | null,
  { list: id, version, words }: Place & { words: readonly string[] },
): Promise<{ language: LanguageId; entries: (WordInfo & { fromDictionary?: true })[] }> {
  const list = (await findOpenList(platform, id, playerId)) ?? refuse("NOT_FOUND", "no-such-list");
  const { language, knows, info } = await loadCorrected(
    platform,
    id,
    version ?? list.version,
    list.version,
  );
  const known = words.map(languages[language].normalize).filter(knows);
  const entries = known
    .map(info)
    .map((it) => (it.writtenIn ? it : { ...it, fromDictionary: true as const }));
  return { language, entries };
}

/**
 * The words of one length that a list knows by a spelling, for text that an IME has converted. With
 * no length, also the dictionary's of lengths that the list lacks, so that a refusal can say why.
 */
export async function bySpelling(
  platform: Platform,
  playerId: string | null,
  input: { list: string; length?: number; spelling: string },
): Promise<string[]> {
  const list =
    (await findOpenList(platform, input.list, playerId)) ?? refuse("NOT_FOUND", "no-such-list");
  const { language, answers, knows, lengths } = await loadVersion(platform, list.id, list.version);
  const spelling = input.spelling.normalize("NFKC");
  const asked = input.length ? [input.length] : [...Array(ANY_LENGTHS.max + 1).keys()];
  const words = [
    ...answers.flatMap(({ word, spellings }) => (spellings.includes(spelling) ? word : [])),
    ...asked.filter(hasDictionary).flatMap((it) => dictionary(language, it).readingsOf(spelling)),
  ];
  const isWanted = (word: string) =>
    asked.includes(word.length) &&
    (knows(word) || !(input.length || lengths.includes(word.length)));
  // Sorted, so that the order does not tell which of them are answers.
  return [...new Set(words)].filter(isWanted).sort();
}
