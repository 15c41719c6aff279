import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { audit, type Curator } from "../../audit";
import type { DraftSource } from "../draft/draft";
import { packPatches } from "../draft/patches";
import { loadDraft, versionEntries, versionRules } from "../draft/store";
import { onDraft } from "../draft/threads";
import { editableList } from "../editors";
import { blockedWords } from "../lists";
import { announcePuzzles } from "../schedule/follow";
import { loadVersion } from "../versions/versions";
import { rulesOf } from "../words/entries";
import { keepAnalysis } from "./analysis";
import { comingPins, pinsAsKnown } from "./pins";
import { storeBeneathDraft, storeVersion } from "./store-version";

const VERSIONS_SHOWN = 200;

export async function reviewDraft(curator: Curator, listId: string) {
  const { platform } = curator;
  const source = await loadDraft(platform, listId);
  const { version, revision } = source;
  const blocked = await blockedWords(platform.db, listId);
  const pins = await comingPins(platform.db, platform.clock.now(), listId);
  const { unpinned, ...review } = await onDraft({ platform }, "reviewDraft", [
    source,
    blocked,
    pins.map(({ word }) => word),
  ]);
  const lostPins = await pinsAsKnown(
    curator,
    listId,
    pins.filter(({ word }) => unpinned.includes(word)),
  );
  const { maxGuesses: publishedMaxGuesses, anyLetters: publishedAnyLetters } = rulesOf(
    source.publishedRules,
  );
  return {
    ...review,
    lostPins,
    version,
    revision,
    ...rulesOf(source),
    publishedMaxGuesses,
    publishedAnyLetters,
  };
}

function assertNewest(source: DraftSource, seen: number): void {
  if (source.version !== seen)
    refuse("CONFLICT", "published-meanwhile", { version: source.version });
}

interface Publishing {
  readonly list: string;
  /** The newest version, as the curator saw it. */
  readonly version: number;
  readonly note: string;
}

/** Publishes exactly the revision whose diff the curator saw. */
export async function publishDraft(
  curator: Curator,
  input: Publishing & { readonly revision: number },
) {
  const { platform } = curator;
  const { list: listId, note } = input;
  const source = await loadDraft(platform, listId);
  assertNewest(source, input.version);
  if (source.revision !== input.revision) refuse("CONFLICT", "changed-meanwhile");
  const { packed, renames } = await onDraft({ platform }, "packDraft", [source]);
  await platform.db.$transaction(async (tx) => {
    const now = platform.clock.now();
    await storeVersion(tx, curator, source, { packed, renames, note });
    // An empty change keeps the count going, so that no revision is ever used twice.
    const mark = { kind: "publish", patches: packPatches([]), count: 0, createdAt: now };
    await tx.draftChange.deleteMany({ where: { listId } });
    const revision = source.revision + 1;
    await tx.draftChange.createMany({ data: { listId, revision, ...mark } });
    await keepAnalysis(tx, source, { ...source, version: packed.version, revision });
    await audit(tx, curator, "list.publish", listId, { version: packed.version, note });
  });
  await announcePuzzles(platform, listId);
  return { version: packed.version };
}

/** Publishes an older version's entries again. Unpublished changes stay in the draft. */
export async function rollBack(curator: Curator, input: Publishing & { readonly to: number }) {
  const { platform } = curator;
  const { list: listId, note, to } = input;
  const source = await loadDraft(platform, listId);
  assertNewest(source, input.version);
  const rules = await versionRules(platform.db, listId, to);
  const entries = await versionEntries(platform, listId, to);
  const rebase = await onDraft({ platform }, "planRollBack", [source, entries, rules]);
  const { packed } = rebase;
  await platform.db.$transaction(async (tx) => {
    await storeBeneathDraft(tx, curator, source, rebase, { note });
    await audit(tx, curator, "list.rollback", listId, {
      version: packed.version,
      restored: to,
      note,
    });
  });
  await announcePuzzles(platform, listId);
  return { version: packed.version };
}

/** The pins that a rollback to this version would take off. */
export async function pinsLostTo(curator: Curator, listId: string, version: number) {
  const { platform } = curator;
  await editableList(platform.db, listId);
  const { answers } = await loadVersion(platform, listId, version);
  const pins = await comingPins(platform.db, platform.clock.now(), listId);
  return pinsAsKnown(
    curator,
    listId,
    pins.filter(({ word }) => !answers.some((answer) => answer.word === word)),
  );
}

export async function versionHistory({ db }: Platform, listId: string) {
  await editableList(db, listId);
  const versions = await db.listVersion.findMany({
    where: { listId },
    omit: { file: true, entries: true },
    include: { author: { select: { name: true } } },
    orderBy: { version: "desc" },
    take: VERSIONS_SHOWN,
  });
  return versions.map(({ version, note, answerCount, guessCount, maxGuesses, ...stored }) => ({
    version,
    note,
    answerCount,
    guessCount,
    maxGuesses,
    anyLetters: stored.anyLetters,
    author: stored.author?.name ?? null,
    shipped: stored.release !== null,
    at: stored.createdAt.toISOString(),
  }));
}

/** Version 0 is the empty list. */
export async function diffVersions(platform: Platform, listId: string, from: number, to: number) {
  await editableList(platform.db, listId);
  const before = from === 0 ? null : await versionEntries(platform, listId, from);
  return onDraft({ platform }, "diffVersions", [
    before,
    await versionEntries(platform, listId, to),
  ]);
}
