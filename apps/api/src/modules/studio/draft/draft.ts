// A draft in a worker thread's memory. Nothing here touches the database.
import type { Entry } from "@itsumoji/core/game";
import { LRUCache } from "lru-cache";
import { type ListShape, sameEntry, unpackEntries } from "../../lists";
import { type Patch, unpackPatches } from "./patches";

/** A draft as it is stored: the newest version, and the changes since. */
export interface DraftSource extends ListShape {
  readonly id: string;
  readonly version: number;
  readonly revision: number;
  readonly maxGuesses: number;
  /** Null before the first version. */
  readonly published: Uint8Array | null;
  readonly changes: readonly { readonly revision: number; readonly patches: Uint8Array }[];
}

export const byWord = (entries: readonly Entry[]) => new Map(entries.map((it) => [it.word, it]));

export function differences(from: ReadonlyMap<string, Entry>, to: ReadonlyMap<string, Entry>) {
  const patches: Patch[] = [];
  for (const [word, after] of to) {
    const before = from.get(word) ?? null;
    if (!sameEntry(before, after)) patches.push({ word, before, after });
  }
  for (const [word, before] of from) if (!to.has(word)) patches.push({ word, before, after: null });
  return patches;
}

export class Draft {
  readonly published: ReadonlyMap<string, Entry>;
  readonly #entries: Map<string, Entry>;
  #sorted: Entry[] | undefined;
  revision = 0;

  constructor(published: Uint8Array | null) {
    this.published = byWord(published ? unpackEntries(published) : []);
    this.#entries = new Map(this.published);
  }

  get entries(): ReadonlyMap<string, Entry> {
    return this.#entries;
  }

  get sorted(): readonly Entry[] {
    this.#sorted ??= [...this.#entries.values()].sort((a, b) => (a.word < b.word ? -1 : 1));
    return this.#sorted;
  }

  get answers(): string[] {
    return this.sorted.filter(({ role }) => role === "answer").map(({ word }) => word);
  }

  catchUp({ changes }: DraftSource): void {
    for (const { revision, patches } of changes) {
      if (revision <= this.revision) continue;
      for (const { word, after } of unpackPatches(patches)) {
        if (after) this.#entries.set(word, after);
        else this.#entries.delete(word);
      }
      this.revision = revision;
      this.#sorted = undefined;
    }
  }
}

const opened = new LRUCache<string, Draft>({
  max: 2,
  ttl: 120_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

/** Keeps the last drafts, so that typing in the search box does not unpack a list each time. */
export function openDraft(source: DraftSource): Draft {
  const key = `${source.id} ${source.version}`;
  const kept = opened.get(key);
  const draft = kept && kept.revision <= source.revision ? kept : new Draft(source.published);
  draft.catchUp(source);
  opened.set(key, draft);
  return draft;
}
