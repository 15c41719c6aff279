import type { WordInfo } from "@itsumoji/core/game";
import { ENTRY_LIMITS } from "./limits";

const union = (known: readonly string[], added: readonly string[]) => [
  ...known,
  ...added.filter((text) => !known.includes(text)),
];

/** Adds the spellings and meanings that are new. Undefined where they would not fit an entry. */
export function mergeInfo(known: WordInfo | undefined, added: WordInfo): WordInfo | undefined {
  const spellings = union(known?.spellings ?? [], added.spellings);
  const meanings = union(known?.meanings ?? [], added.meanings);
  const fits =
    spellings.length <= ENTRY_LIMITS.spellings &&
    meanings.length <= ENTRY_LIMITS.meanings &&
    added.spellings.every(({ length }) => length <= ENTRY_LIMITS.spellingLength) &&
    added.meanings.every(({ length }) => length <= ENTRY_LIMITS.meaningLength);
  return fits ? { word: added.word, spellings, meanings } : undefined;
}
