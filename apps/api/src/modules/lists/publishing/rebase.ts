// A version that is published beneath a draft, by a rollback or a release. It needs no database.
import type { Entry, ListRules } from "@itsumoji/core/game";
import { byWord, Draft, type DraftSource, differences } from "../draft/draft";
import { Layer } from "../draft/layer";
import { packPatches } from "../draft/patches";
import { undoneBy } from "../requests/undone";
import { packVersion, unpackEntries } from "../versions/pack";

/**
 * Packs the version, with the change that keeps the draft right. Stored changes hold whole entries,
 * so without it an edit of a word's role, even an undone one, would bring back its old meaning.
 */
export function planRebase(source: DraftSource, entries: readonly Entry[], rules: ListRules) {
  const head = { ...source, ...rules, version: source.version + 1 };
  const packed = packVersion(head, entries);
  const [before, stale] = [new Draft(source.published), new Draft(packed.entries)];
  before.catchUp(source);
  stale.catchUp(source);
  const after = new Layer()
    .record(differences(before.published, before.entries))
    .over(byWord(entries));
  const patches = differences(stale.entries, after);
  return {
    packed,
    change: { patches: packPatches(patches), differs: stale.differsAfter(patches) },
    undone: undoneBy(differences(before.entries, after)),
  };
}

export type Rebase = ReturnType<typeof planRebase>;

export const planRollBack = (source: DraftSource, entries: Uint8Array, rules: ListRules) =>
  planRebase(source, unpackEntries(entries), rules);
