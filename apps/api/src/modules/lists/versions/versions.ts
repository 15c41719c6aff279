import {
  answerLengths,
  type Entry,
  type ListFile,
  takesAnyLetters,
  type WordInfo,
} from "@itsumoji/core/game";
import { infoOf } from "@itsumoji/core/gloss";
import { separatorsOf } from "@itsumoji/core/phrase";
import { findWord } from "@itsumoji/words";
import type { Tx } from "../../../platform/database/database";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { byteCache } from "./byte-cache";
import { loadDictionary } from "./dictionaries";
import { unpackEntries, unpackedSize, unpackFile } from "./pack";
import { findSorted, WordSet } from "./word-set";

/** A version of a list, ready for play. Core's `puzzleShape` gives the board for one of its words. */
export interface Version extends Omit<ListFile, "guesses"> {
  /** The lengths of its answers, shortest first. */
  readonly lengths: readonly number[];
  /** It is one of the list's words, or of its dictionary's. */
  knows(word: string): boolean;
  /** It may be guessed. Where any letters may be, it need not be a word. */
  allows(word: string): boolean;
  /** What the list itself says of the word, if anything. */
  own(word: string): WordInfo | undefined;
  /** That, or else what the dictionary says. */
  info(word: string): WordInfo;
  /** Where the word is an answer and a phrase, what stands fixed on its board. */
  separatorsOf(word: string): readonly string[] | undefined;
  /** Roughly the memory that it keeps, without the dictionaries, which are shared. */
  readonly bytes: number;
}

/** The memory of an entry's objects. */
const ENTRY_BYTES = 200;

const find = <T extends WordInfo>(items: readonly T[], word: string): T | undefined =>
  items[findSorted(items.length, (i) => items[i]?.word, word)];

function openVersion(
  { guesses, ...file }: ListFile,
  entries: Uint8Array,
  dictionaries: readonly WordSet[],
): Version {
  const own = new WordSet(guesses);
  const sets = [...dictionaries, own];
  const knows = (word: string) => sets.some((set) => set.has(word));
  let guessesOnly: WordInfo[] | undefined;
  function ownInfo(word: string) {
    const answer = find(file.answers, word);
    if (answer) return answer;
    guessesOnly ??= unpackEntries(entries)
      .filter((it) => it.role === "guess")
      .filter((it) => it.corrections || it.spellings.length + it.meanings.length > 0)
      .map(infoOf);
    return find(guessesOnly, word);
  }
  return {
    ...file,
    lengths: answerLengths(file.answers),
    knows,
    allows: (word) => takesAnyLetters(file, word.length) || knows(word),
    own: ownInfo,
    separatorsOf: (word) => separatorsOf(find(file.answers, word) ?? { word, spellings: [] }),
    info: (word) =>
      ownInfo(word) ?? findWord(file.language, word) ?? { word, spellings: [], meanings: [] },
    bytes:
      own.bytes + ENTRY_BYTES * file.answers.length + entries.length + 2 * unpackedSize(entries),
  };
}

export async function storedVersion(db: Tx, listId: string, version: number) {
  const stored = await db.listVersion.findUnique({
    where: { listId_version: { listId, version } },
    select: { file: true, entries: true, dictionaries: true },
  });
  return stored ?? refuse("NOT_FOUND", "no-such-version");
}

/** Checks no access. Not for use inside a transaction, since a miss queries the database. */
export const loadVersion = byteCache(
  128,
  (version: Version) => version.bytes,
  async (platform, listId: string, version: number) => {
    const { file, entries, dictionaries } = await storedVersion(platform.db, listId, version);
    const shared = await Promise.all(dictionaries.map((id) => loadDictionary(platform, id)));
    return openVersion(
      unpackFile(file),
      entries,
      shared.map(({ words }) => words),
    );
  },
);

/**
 * A version that explains its words as the newest does, so that a correction reaches games and
 * rounds that were begun before it.
 */
export async function loadCorrected(
  platform: Platform,
  listId: string,
  version: number,
  newestVersion?: number,
): Promise<Version> {
  const played = await loadVersion(platform, listId, version);
  const where = { id: listId };
  newestVersion ??= (await platform.db.list.findUnique({ where, select: { version: true } }))
    ?.version;
  if (!newestVersion || newestVersion === version) return played;
  const newest = await loadVersion(platform, listId, newestVersion);
  return { ...played, info: (word: string) => newest.own(word) ?? played.info(word) };
}

interface Played {
  readonly listId: string;
  readonly version: number;
}

/** The same for the rows of a report. Gives each row's version. */
export async function loadAllCorrected(platform: Platform, rows: readonly Played[]) {
  const keyOf = ({ listId, version }: Played) => `${listId} ${version}`;
  const versions = new Map<string, Version>();
  for (const row of rows) {
    if (versions.has(keyOf(row))) continue;
    versions.set(keyOf(row), await loadCorrected(platform, row.listId, row.version));
  }
  return (row: Played) => versions.get(keyOf(row)) as Version;
}

/** Deletes the versions up to `last` that no puzzle, round or game names. */
export async function forgetVersions(tx: Tx, listId: string, last: number): Promise<void> {
  if (last < 1) return;
  const where = { listId, version: { lte: last } };
  const used = [
    ...(await tx.puzzle.groupBy({ by: "version", where })),
    ...(await tx.round.groupBy({ by: "version", where })),
    ...(await tx.game.groupBy({ by: "version", where })),
  ];
  const mixed = await tx.round.findMany({
    where: { wordLists: { has: listId } },
    select: { wordVersions: true },
  });
  const notIn = [
    ...new Set([...used.map((it) => it.version), ...mixed.flatMap((it) => it.wordVersions)]),
  ];
  await tx.listVersion.deleteMany({ where: { listId, version: { lte: last, notIn } } });
}

export async function loadAnswers(db: Tx, listId: string, version: number): Promise<string[]> {
  const { file } = await storedVersion(db, listId, version);
  return unpackFile(file).answers.map((answer) => answer.word);
}

/** The curated entries, with their roles and tags, sorted by word. */
export async function loadEntries(db: Tx, listId: string, version: number): Promise<Entry[]> {
  return unpackEntries((await storedVersion(db, listId, version)).entries);
}
