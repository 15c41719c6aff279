import type { Entry, ListFile, WordInfo } from "@itsumoji/core/game";
import { dictionary } from "@itsumoji/words";
import { LRUCache } from "lru-cache";
import type { Tx } from "../../platform/database/database";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { unpackEntries, unpackFile } from "./pack";

/** The guesses that a process keeps in memory, over all versions. */
const CACHED_WORDS = 1_000_000;

/** A version of a list, ready for play. */
export interface Version extends ListFile {
  /** The list file as it is served. */
  readonly gzipped: Uint8Array;
  allows(word: string): boolean;
  /** The curator's spellings and meanings, or else the dictionary's. */
  info(word: string): WordInfo;
}

/** Binary search: a sorted list needs no second copy in a Set. */
function findSorted<T>(items: readonly T[], word: string, wordOf: (item: T) => string) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle] as T;
    if (wordOf(item) === word) return item;
    if (wordOf(item) < word) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

function openVersion(stored: { file: Uint8Array; entries: Uint8Array }): Version {
  const file = unpackFile(stored.file);
  const wordOf = (info: WordInfo) => info.word;
  let guessesOnly: Entry[] | undefined;
  return {
    ...file,
    gzipped: stored.file,
    allows: (word) => findSorted(file.guesses, word, (guess) => guess) !== undefined,
    info(word) {
      const answer = findSorted(file.answers, word, wordOf);
      if (answer) return answer;
      guessesOnly ??= unpackEntries(stored.entries).filter(
        (entry) => entry.role === "guess" && entry.spellings.length + entry.meanings.length > 0,
      );
      const known =
        findSorted(guessesOnly, word, wordOf) ??
        dictionary(file.language, file.length).lookup(word);
      return { word, spellings: known?.spellings ?? [], meanings: known?.meanings ?? [] };
    },
  };
}

const noSuchVersion = () => refuse("NOT_FOUND", "no-such-version");

const versionsOf = perPlatform(
  ({ db }) =>
    new LRUCache<string, Version, { listId: string; version: number }>({
      maxSize: CACHED_WORDS,
      sizeCalculation: (version) => Math.min(version.guesses.length + 1, CACHED_WORDS),
      ignoreFetchAbort: true,
      async fetchMethod(_key, _stale, { context }) {
        const stored = await db.listVersion.findUnique({
          where: { listId_version: context },
          select: { file: true, entries: true },
        });
        return openVersion(stored ?? noSuchVersion());
      },
    }),
);

/** Checks no access. Not for use inside a transaction, since a miss queries the database. */
export function loadVersion(platform: Platform, listId: string, version: number): Promise<Version> {
  return versionsOf(platform).forceFetch(`${listId} ${version}`, { context: { listId, version } });
}

export async function loadAnswers(db: Tx, listId: string, version: number): Promise<string[]> {
  const stored = await db.listVersion.findUnique({
    where: { listId_version: { listId, version } },
    select: { file: true },
  });
  return unpackFile((stored ?? noSuchVersion()).file).answers.map((answer) => answer.word);
}
