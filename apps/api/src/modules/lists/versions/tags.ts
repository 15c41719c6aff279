// A class list's units are its tags.
import type { Entry } from "@itsumoji/core/game";
import type { Platform } from "../../../platform/platform";
import { naturalOrder } from "../words/entries";
import { byteCache } from "./byte-cache";
import { loadEntries, loadVersion } from "./versions";

type Tags = ReadonlyMap<string, readonly string[]>;

/** The answers that have each tag. "" stands for having none. */
export function answersByTag(entries: readonly Entry[]): Tags {
  const tagged = new Map<string, string[]>();
  for (const { word, role, tags = [""] } of entries) {
    for (const tag of role === "answer" ? tags : []) {
      if (!tagged.get(tag)?.push(word)) tagged.set(tag, [word]);
    }
  }
  return new Map([...tagged].sort(([a], [b]) => naturalOrder(a, b)));
}

/** Not for use inside a transaction, since a miss queries the database. */
export const loadTags = byteCache(
  16,
  (tags: Tags) => [...tags.values()].reduce((bytes, words) => bytes + 200 + 40 * words.length, 1),
  async ({ db }, listId: string, version: number) =>
    answersByTag(await loadEntries(db, listId, version)),
);

/** The answers of some units, sorted. All, if those have none. */
export function answersIn(tags: Tags, units: readonly string[]): string[] {
  const chosen = units.flatMap((unit) => tags.get(unit) ?? []);
  return [...new Set(chosen.length > 0 ? chosen : [...tags.values()].flat())].sort();
}

/** What a list's dailies, and a round of words at random, are drawn from. */
export async function playedAnswers(
  platform: Platform,
  { id, version, units }: { id: string; version: number; units: readonly string[] },
): Promise<string[]> {
  if (units.length > 0) return answersIn(await loadTags(platform, id, version), units);
  return (await loadVersion(platform, id, version)).answers.map(({ word }) => word);
}
