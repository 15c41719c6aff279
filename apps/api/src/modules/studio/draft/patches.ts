// The stored form of a change to a draft.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Entry } from "@itsumoji/core/game";

/** One word's entry before and after. Null where the list does not hold the word. */
export interface Patch {
  readonly word: string;
  readonly before: Entry | null;
  readonly after: Entry | null;
}

type StoredEntry = [Entry["role"], Entry["spellings"], Entry["meanings"]] | null;

interface StoredPatches {
  readonly format: 1;
  readonly patches: readonly [string, StoredEntry, StoredEntry][];
}

export function packPatches(patches: readonly Patch[]): Uint8Array<ArrayBuffer> {
  const store = (entry: Entry | null): StoredEntry =>
    entry && [entry.role, entry.spellings, entry.meanings];
  const stored: StoredPatches = {
    format: 1,
    patches: patches.map(({ word, before, after }) => [word, store(before), store(after)]),
  };
  return new Uint8Array(gzipSync(JSON.stringify(stored), { level: 4 }));
}

export function unpackPatches(bytes: Uint8Array): Patch[] {
  const stored: StoredPatches = JSON.parse(gunzipSync(bytes).toString());
  const open = (word: string, entry: StoredEntry): Entry | null =>
    entry && { word, role: entry[0], spellings: entry[1], meanings: entry[2] };
  return stored.patches.map(([word, before, after]) => ({
    word,
    before: open(word, before),
    after: open(word, after),
  }));
}
