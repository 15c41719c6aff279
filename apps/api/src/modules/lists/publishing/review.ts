// What a curator is shown before publishing. Runs in a worker thread.
import type { Entry } from "@itsumoji/core/game";
import { isOffensive } from "@itsumoji/words";
import { byWord, type DraftSource, differences, openDraft } from "../draft/draft";
import { renamesIn, unpackPatches } from "../draft/patches";
import { packVersion, unpackEntries } from "../versions/pack";
import { isUnknown } from "../words/from-dictionary";
import { trapFamilies } from "./trap-families";

const SHOWN = 200;
const FAMILIES_SHOWN = 30;

const some = <T>(items: readonly T[], shown = SHOWN) => ({
  count: items.length,
  rows: items.slice(0, shown),
});

export function diff(from: ReadonlyMap<string, Entry>, to: ReadonlyMap<string, Entry>) {
  const patches = differences(from, to);
  return {
    added: some(patches.filter(({ before }) => !before)),
    removed: some(patches.filter(({ after }) => !after)),
    changed: some(patches.filter(({ before, after }) => before && after)),
  };
}

export function diffVersions(from: Uint8Array | null, to: Uint8Array) {
  return diff(byWord(from ? unpackEntries(from) : []), byWord(unpackEntries(to)));
}

const renamesOf = ({ changes }: DraftSource) =>
  renamesIn(changes.map(({ patches }) => unpackPatches(patches)));

export function reviewDraft(
  source: DraftSource,
  blocked: readonly string[],
  pinned: readonly string[],
) {
  const draft = openDraft(source);
  const isBlocked = new Set(blocked);
  const isNew = (word: string) => draft.published.get(word)?.role !== "answer";
  const playable = draft.answers.filter((word) => !isBlocked.has(word));
  // New answers come first everywhere: the others were accepted at an earlier publishing.
  const answers = [...playable.filter(isNew), ...playable.filter((word) => !isNew(word))];
  const renames = pinned.length > 0 ? renamesOf(source) : undefined;
  const families = trapFamilies(playable);
  const hasNew = ({ words }: { words: readonly string[] }) => Number(words.some(isNew));
  return {
    answers: playable.length,
    unpinned: pinned.filter((word) =>
      [word, renames?.get(word) ?? word].every((it) => draft.entries.get(it)?.role !== "answer"),
    ),
    diff: diff(draft.published, draft.entries),
    offensive: some(answers.filter((word) => isOffensive(source.language, word))),
    unknown: some(answers.filter((word) => isUnknown(source, word))),
    traps: some(
      families.sort((a, b) => hasNew(b) - hasNew(a)),
      FAMILIES_SHOWN,
    ),
  };
}

export function packDraft(source: DraftSource) {
  const head = { ...source, version: source.version + 1 };
  const packed = packVersion(head, openDraft(source).sorted);
  return { packed, renames: renamesOf(source) };
}
