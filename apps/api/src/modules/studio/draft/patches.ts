// The stored form of a change to a draft.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Entry, ListRules } from "@itsumoji/core/game";
import { ENTRY_FORMAT, openEntry, type StoredEntry, storeEntry } from "../../lists";

/** One word's entry before and after. Null where the list does not hold the word. */
export interface Patch {
  readonly word: string;
  readonly before: Entry | null;
  readonly after: Entry | null;
}

export interface RulesPatch {
  readonly before: ListRules;
  readonly after: ListRules;
}

interface StoredPatches {
  readonly format: number;
  readonly patches: readonly [string, StoredEntry | null, StoredEntry | null][];
}

export function packPatches(patches: readonly Patch[]): Uint8Array<ArrayBuffer> {
  const store = (entry: Entry | null) => entry && storeEntry(entry);
  const stored: StoredPatches = {
    format: ENTRY_FORMAT,
    patches: patches.map(({ word, before, after }) => [word, store(before), store(after)]),
  };
  return new Uint8Array(gzipSync(JSON.stringify(stored), { level: 4 }));
}

export function unpackPatches(bytes: Uint8Array): Patch[] {
  const stored: StoredPatches = JSON.parse(gunzipSync(bytes).toString());
  return stored.patches.map(([word, before, after]) => ({
    word,
    before: before && openEntry(word, before, stored.format),
    after: after && openEntry(word, after, stored.format),
  }));
}
