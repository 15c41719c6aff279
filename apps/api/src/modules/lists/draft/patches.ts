// The stored form of a change to a draft.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Entry, ListRules } from "@itsumoji/core/game";
import { ENTRY_FORMAT, openEntry, type StoredEntry, storeEntry } from "../words/entries";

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

/** The words whose letters these changes corrected, each with its last form. */
export function renamesIn(changes: readonly (readonly Patch[])[]): Map<string, string> {
  const renames = new Map<string, string>();
  // Only an edit of a word's letters, or its undo, takes out one word and puts in one.
  for (const patches of changes.filter(({ length }) => length === 2)) {
    const [from, to] = [patches.find((it) => !it.after), patches.find((it) => !it.before)];
    if (!from || !to) continue;
    for (const [first, last] of renames) if (last === from.word) renames.set(first, to.word);
    renames.set(from.word, to.word);
  }
  return renames;
}
