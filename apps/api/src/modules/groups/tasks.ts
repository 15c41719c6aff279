import { type Entry, WORD_LENGTHS } from "@itsumoji/core/game";
import { type ReadOptions, readWords, UnreadableFile } from "@itsumoji/words/reader";
import { packVersion, type VersionHead } from "../lists";

/** How many words of each length a file holds. */
function countByLength({ file, ...options }: { file: string } & Omit<ReadOptions, "length">) {
  const bytes = Buffer.from(file, "base64");
  const counts: { length: number; words: number }[] = [];
  for (let length: number = WORD_LENGTHS.min; length <= WORD_LENGTHS.max; length++) {
    try {
      counts.push({ length, words: readWords(bytes, { ...options, length }).words.length });
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
    }
  }
  return counts.filter(({ words }) => words > 0);
}

const packClassList = ({ head, entries }: { head: VersionHead; entries: readonly Entry[] }) =>
  packVersion(head, entries, { withDictionary: true });

export const groupsTasks = { countByLength, packClassList };
