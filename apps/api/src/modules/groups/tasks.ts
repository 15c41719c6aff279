import { type Entry, WORD_LENGTHS } from "@itsumoji/core/game";
import { type ReadOptions, readWords, UnreadableFile } from "@itsumoji/words/reader";
import { packVersion, type VersionHead } from "../lists";

/** How many words of each length a file holds. */
function countByLength({ file, ...options }: { file: string } & Omit<ReadOptions, "length">) {
  const counts = new Map<number, number>();
  try {
    const { words } = readWords(Buffer.from(file, "base64"), { ...options, length: "any" });
    for (const { word } of words) counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
  }
  return [...counts]
    .map(([length, words]) => ({ length, words }))
    .filter(({ length }) => length >= WORD_LENGTHS.min && length <= WORD_LENGTHS.max)
    .sort((a, b) => a.length - b.length);
}

const packClassList = ({ head, entries }: { head: VersionHead; entries: string }) =>
  packVersion(head, JSON.parse(entries) as Entry[], { withDictionary: true });

export const groupsTasks = {
  countByLength,
  packClassList,
};
