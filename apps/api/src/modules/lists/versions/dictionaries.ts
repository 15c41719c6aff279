import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import { byteCache } from "./byte-cache";
import { type PackedDictionary, unpackDictionary } from "./pack";
import { WordSet } from "./word-set";

/** A dictionary that versions share. Not for use inside a transaction. */
export const loadDictionary = byteCache(
  32,
  ({ words, gzipped }: { words: WordSet; gzipped: Uint8Array }) => words.bytes + gzipped.length,
  async ({ db }, id: string) => {
    const { words: gzipped } =
      (await db.dictionary.findUnique({ where: { id } })) ?? refuse("NOT_FOUND", "no-such-list");
    return { words: new WordSet(unpackDictionary(gzipped)), gzipped };
  },
);

/** Stores those that the site does not have yet, and gives the ids of all. */
export async function storeDictionaries(tx: Tx, dictionaries: readonly PackedDictionary[]) {
  const ids = dictionaries.map(({ id }) => id);
  const stored = await tx.dictionary.findMany({ where: { id: { in: ids } }, select: { id: true } });
  const data = dictionaries.filter(({ id }) => !stored.some((it) => it.id === id));
  if (data.length > 0) await tx.dictionary.createMany({ data, skipDuplicates: true });
  return ids;
}
