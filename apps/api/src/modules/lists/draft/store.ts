// A list's draft as the database has it.
import { LRUCache } from "lru-cache";
import type { Tx } from "../../../platform/database/database";
import { type Platform, perPlatform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { editableList } from "../editors";
import { lockList } from "../sql";
import { rulesOf } from "../words/entries";
import type { DraftSource } from "./draft";
import type { RulesPatch } from "./patches";

const CACHED_BYTES = 64 * 2 ** 20;

/** Versions and changes are never rewritten, so any process may keep them. */
const blobsOf = perPlatform(
  () =>
    new LRUCache<string, Uint8Array>({ maxSize: CACHED_BYTES, sizeCalculation: (it) => it.length }),
);

export async function versionEntries(platform: Platform, listId: string, version: number) {
  const key = `${listId} version ${version}`;
  const stored =
    blobsOf(platform).get(key) ??
    (
      await platform.db.listVersion.findUnique({
        where: { listId_version: { listId, version } },
        select: { entries: true },
      })
    )?.entries ??
    refuse("NOT_FOUND", "no-such-version");
  blobsOf(platform).set(key, stored);
  return stored;
}

export async function versionRules(db: Tx, listId: string, version: number) {
  const stored = await db.listVersion.findUnique({
    where: { listId_version: { listId, version } },
    select: { maxGuesses: true, anyLetters: true },
  });
  return stored ?? refuse("NOT_FOUND", "no-such-version");
}

export async function loadDraft(
  platform: Platform,
  listId: string,
  teacher?: string,
): Promise<DraftSource> {
  const { db } = platform;
  const blobs = blobsOf(platform);
  const key = (revision: number) => `${listId} change ${revision}`;
  // Changes before the version: laying changes over the version that holds them does no harm.
  const heads = await db.draftChange.findMany({
    where: { listId },
    select: { revision: true, rules: true },
    orderBy: { revision: "asc" },
  });
  const list = await editableList(db, listId, teacher);
  const { id, language, length, version } = list;
  const known = new Map(heads.map(({ revision }) => [revision, blobs.get(key(revision))]));
  const firstMissing = heads.find(({ revision }) => !known.get(revision))?.revision;
  if (firstMissing !== undefined) {
    const where = { listId, revision: { gte: firstMissing } };
    for (const { revision, patches } of await db.draftChange.findMany({ where })) {
      known.set(revision, patches);
      blobs.set(key(revision), patches);
    }
  }
  const changes = heads.flatMap(({ revision, rules }) => {
    const patches = known.get(revision);
    return patches ? { revision, patches, rules: rules as RulesPatch | null } : [];
  });
  // Someone published between the reads.
  if (changes.length < heads.length) return loadDraft(platform, listId, teacher);
  const published = version === 0 ? null : await versionEntries(platform, id, version);
  const revision = heads.at(-1)?.revision ?? 0;
  const publishedRules = version === 0 ? rulesOf(list) : await versionRules(db, id, version);
  return {
    id,
    language,
    length,
    ofClass: list.visibility === "private",
    ...rulesOf(list),
    version,
    revision,
    published,
    publishedRules,
    changes,
  };
}

/** Locks the list, and says whether its draft is still the one that was loaded. */
export async function lockDraft(tx: Tx, source: DraftSource): Promise<boolean> {
  const { version } = await lockList(tx, source.id);
  const later = await tx.draftChange.count({
    where: { listId: source.id, revision: { gt: source.revision } },
  });
  return version === source.version && later === 0;
}
