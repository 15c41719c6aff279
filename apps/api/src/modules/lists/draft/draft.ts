// A draft in a worker thread's memory. Nothing here touches the database.
import type { Entry, ListRules } from "@itsumoji/core/game";
import { LRUCache } from "lru-cache";
import { unpackEntries } from "../versions/pack";
import { type ListShape, naturalOrder, sameEntry } from "../words/entries";
import { type Patch, type RulesPatch, unpackPatches } from "./patches";

/** A draft as it is stored: the newest version, and the changes since. */
export interface DraftSource extends ListShape, ListRules {
  readonly id: string;
  /** Each change to it is published at once. */
  readonly ofClass: boolean;
  readonly version: number;
  readonly revision: number;
  /** Null before the first version. */
  readonly published: Uint8Array | null;
  /** The newest version's rules, or the draft's own before there is one. */
  readonly publishedRules: ListRules;
  readonly changes: readonly {
    readonly revision: number;
    readonly patches: Uint8Array;
    readonly rules: RulesPatch | null;
  }[];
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
  /** The words whose entry is not the published one. */
  readonly #changed = new Set<string>();
  #sorted: Entry[] | undefined;
  #tags: { tag: string; count: number }[] | undefined;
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

  get tags(): readonly { tag: string; count: number }[] {
    if (this.#tags) return this.#tags;
    const counts = new Map<string, number>();
    for (const { tags = [] } of this.#entries.values()) {
      for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    }
    this.#tags = [...counts]
      .sort(([a], [b]) => naturalOrder(a, b))
      .map(([tag, count]) => ({ tag, count }));
    return this.#tags;
  }

  /** Whether any word would differ from the published version after these patches. */
  differsAfter(patches: readonly Patch[]): boolean {
    if (patches.some((patch) => this.#differs(patch))) return true;
    return patches.filter(({ word }) => this.#changed.has(word)).length < this.#changed.size;
  }

  #differs({ word, after }: Patch): boolean {
    return !sameEntry(this.published.get(word) ?? null, after);
  }

  catchUp({ changes }: DraftSource): void {
    for (const { revision, patches } of changes) {
      if (revision <= this.revision) continue;
      for (const patch of unpackPatches(patches)) {
        const { word, after } = patch;
        if (this.#differs(patch)) this.#changed.add(word);
        else this.#changed.delete(word);
        if (after) this.#entries.set(word, after);
        else this.#entries.delete(word);
      }
      this.revision = revision;
      this.#sorted = undefined;
      this.#tags = undefined;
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
