// The stored form of a list version. Nothing here needs the database, so a worker thread can run it.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Entry, ListFile } from "@itsumoji/core/game";
import { dictionary, findBuiltInList, listWords } from "@itsumoji/words";

export type VersionHead = Omit<ListFile, "guesses" | "answers">;

export interface PackedVersion {
  readonly listId: string;
  readonly version: number;
  readonly maxGuesses: number;
  readonly withDictionary: boolean;
  readonly answers: readonly string[];
  readonly guessCount: number;
  readonly file: Uint8Array<ArrayBuffer>;
  readonly entries: Uint8Array<ArrayBuffer>;
}

interface StoredEntries {
  readonly format: 1;
  readonly entries: readonly [
    Entry["word"],
    Entry["role"],
    Entry["spellings"],
    Entry["meanings"],
  ][];
}

const pack = (value: ListFile | StoredEntries) => new Uint8Array(gzipSync(JSON.stringify(value)));
const unpack = (bytes: Uint8Array) => JSON.parse(gunzipSync(bytes).toString());

function dictionaryWords({ id, language, length }: VersionHead): readonly string[] {
  // The same words, without loading their meanings.
  const builtIn = findBuiltInList(id);
  return builtIn ? listWords(builtIn.id).guesses : dictionary(language, length).words;
}

/**
 * Packs normalised entries, one for each word. The dictionary's words are copied in, so that a
 * later release's dictionary cannot change what an old game allows.
 */
export function packVersion(
  head: VersionHead,
  entries: readonly Entry[],
  { withDictionary }: { withDictionary: boolean },
): PackedVersion {
  const { id, version, language, length, maxGuesses } = head;
  const sorted = entries.toSorted((a, b) => (a.word < b.word ? -1 : 1));
  const own = sorted.map((entry) => entry.word);
  const guesses = withDictionary ? [...new Set([...own, ...dictionaryWords(head)])].sort() : own;
  const answers = sorted
    .filter((entry) => entry.role === "answer")
    .map(({ word, spellings, meanings }) => ({ word, spellings, meanings }));
  return {
    listId: id,
    version,
    maxGuesses,
    withDictionary,
    answers: answers.map((answer) => answer.word),
    guessCount: guesses.length,
    file: pack({ id, version, language, length, maxGuesses, guesses, answers }),
    entries: pack({
      format: 1,
      entries: sorted.map((entry) => [entry.word, entry.role, entry.spellings, entry.meanings]),
    }),
  };
}

export function unpackFile(bytes: Uint8Array): ListFile {
  return unpack(bytes);
}

/** The curated entries, sorted by word. */
export function unpackEntries(bytes: Uint8Array): Entry[] {
  const stored: StoredEntries = unpack(bytes);
  return stored.entries.map(([word, role, spellings, meanings]) => ({
    word,
    role,
    spellings,
    meanings,
  }));
}
