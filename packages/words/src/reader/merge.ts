import type { Entry } from "@itsumoji/core/game";
import { ENTRY_LIMITS } from "./limits";

export type TaggedInfo = Omit<Entry, "role">;

const union = (known: readonly string[] = [], added: readonly string[] = []) => [
  ...known,
  ...added.filter((text) => !known.includes(text)),
];

/** Adds the spellings, meanings and tags that are new. Undefined where they would not fit an entry. */
export function mergeInfo(
  known: TaggedInfo | undefined,
  added: TaggedInfo,
): TaggedInfo | undefined {
  const spellings = union(known?.spellings, added.spellings);
  const meanings = union(known?.meanings, added.meanings);
  const tags = union(known?.tags, added.tags);
  const fits =
    spellings.length <= ENTRY_LIMITS.spellings &&
    meanings.length <= ENTRY_LIMITS.meanings &&
    tags.length <= ENTRY_LIMITS.tags &&
    added.spellings.every(({ length }) => length <= ENTRY_LIMITS.spellingLength) &&
    added.meanings.every(({ length }) => length <= ENTRY_LIMITS.meaningLength) &&
    tags.every(({ length }) => length <= ENTRY_LIMITS.tagLength);
  if (!fits) return undefined;
  return { word: added.word, spellings, meanings, ...(tags.length > 0 && { tags }) };
}
