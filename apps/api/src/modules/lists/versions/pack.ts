// The stored form of a list version. Nothing here needs the database, so a worker thread can run it.
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { answerLengths, type Entry, type ListFile } from "@itsumoji/core/game";
import { infoOf } from "@itsumoji/core/gloss";
import type { LanguageId } from "@itsumoji/core/language";
import { findBuiltInList, hasDictionary, listWords, ownListGuesses } from "@itsumoji/words";
import { ENTRY_FORMAT, openEntry, rulesOf, type StoredEntry, storeEntry } from "../words/entries";
import { withLikelySource } from "../words/source";
import { WordSet } from "./word-set";

export type VersionHead = Omit<ListFile, "guesses" | "answers" | "dictionaries">;

export interface PackedDictionary {
  readonly id: string;
  readonly words: Uint8Array<ArrayBuffer>;
}

export interface PackedVersion {
  readonly listId: string;
  readonly version: number;
  readonly maxGuesses: number | null;
  readonly anyLetters: boolean;
  readonly withDictionary: boolean;
  readonly dictionaries: readonly PackedDictionary[];
  readonly answers: readonly string[];
  readonly guessCount: number;
  readonly file: Uint8Array<ArrayBuffer>;
  readonly entries: Uint8Array<ArrayBuffer>;
}

interface StoredEntries {
  readonly format: number;
  readonly entries: readonly [string, ...StoredEntry][];
}

type StoredFile = ListFile & { readonly format?: number };

const pack = (value: StoredFile | StoredEntries | readonly string[]) =>
  new Uint8Array(gzipSync(JSON.stringify(value)));
/** Half an emoji, which the database refuses, is the only surrogate that JSON escapes. */
const HALF_EMOJI = /(\\\\)|\\ud[89a-f][\da-f]{2}/g;
const unpack = (bytes: Uint8Array) =>
  JSON.parse(gunzipSync(bytes).toString().replace(HALF_EMOJI, "$1"));

function packDictionary(language: LanguageId, length: number, words: readonly string[]) {
  const digest = createHash("sha256").update(words.join()).digest("hex").slice(0, 24);
  const packed: PackedDictionary = { id: `${language}-${length}-${digest}`, words: pack(words) };
  return { packed, length, count: words.length, set: new WordSet(words) };
}

const shipped = new Map<string, ReturnType<typeof packDictionary>>();

function shippedDictionary({ id, language }: VersionHead, length: number) {
  // A built-in list of this length has the same words, without the cost of loading their meanings.
  const found = findBuiltInList(id);
  const builtIn = found?.length === length ? found : undefined;
  const key = builtIn?.id ?? `${language} ${length}`;
  const words = () => (builtIn ? listWords(builtIn.id).guesses : ownListGuesses(language, length));
  const packed = shipped.get(key) ?? packDictionary(language, length, words());
  shipped.set(key, packed);
  return packed;
}

/**
 * Packs normalised entries, one for each word. The version names the shipped dictionaries by a
 * digest of their words, so that a later release's cannot change what an old game allows.
 */
export function packVersion(
  head: VersionHead,
  entries: readonly Entry[],
  { withDictionary = true } = {},
): PackedVersion {
  const { id, version, language, length } = head;
  const rules = rulesOf(head);
  const sorted = entries.toSorted((a, b) => (a.word < b.word ? -1 : 1));
  const guesses = sorted.map((entry) => entry.word);
  const answers = sorted.filter((entry) => entry.role === "answer").map(infoOf);
  const lengths = length === "any" ? answerLengths(answers).filter(hasDictionary) : [length];
  const used = withDictionary ? lengths.map((it) => shippedDictionary(head, it)) : [];
  const dictionaries = Object.fromEntries(used.map((it) => [it.length, it.packed.id]));
  const ownOnly = guesses.filter((word) => !used.some(({ set }) => set.has(word)));
  const format = ENTRY_FORMAT;
  return {
    listId: id,
    version,
    ...rules,
    withDictionary,
    dictionaries: used.map(({ packed }) => packed),
    answers: answers.map((answer) => answer.word),
    guessCount: used.reduce((sum, { count }) => sum + count, ownOnly.length),
    file: pack({ format, id, version, language, length, ...rules, dictionaries, guesses, answers }),
    entries: pack({ format, entries: sorted.map((it) => [it.word, ...storeEntry(it)]) }),
  };
}

/** A gzip file ends with its unpacked size. */
export const unpackedSize = (bytes: Uint8Array): number =>
  Buffer.from(bytes.subarray(-4)).readUInt32LE();

export function unpackFile(bytes: Uint8Array): ListFile {
  const { format, ...file }: StoredFile = unpack(bytes);
  return format ? file : { ...file, answers: file.answers.map(withLikelySource) };
}

export function unpackDictionary(bytes: Uint8Array): string[] {
  return unpack(bytes);
}

/** The curated entries, sorted by word. */
export function unpackEntries(bytes: Uint8Array): Entry[] {
  const stored: StoredEntries = unpack(bytes);
  return stored.entries.map(([word, ...entry]) => openEntry(word, entry, stored.format));
}
