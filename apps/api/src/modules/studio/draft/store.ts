import { LRUCache } from "lru-cache";
import type { Sender } from "../../../platform/context";
import type { Tx } from "../../../platform/database/database";
import { type Platform, perPlatform } from "../../../platform/platform";
import { type Tasks, WorkPool } from "../../../platform/pool";
import { accepted, type Refused, refuse } from "../../../platform/refusal";
import { rulesOf } from "../../lists";
import { lockList } from "../../schedule";
import { type AuditAction, audit, type Curator } from "../audit";
import { curatedList, ownList } from "../lists";
import { reopenUndone, type Undone } from "../requests/undone";
import type { DraftSource } from "./draft";
import type { RulesPatch } from "./patches";

const CACHED_BYTES = 64 * 2 ** 20;
const TRIES = 8;

/** Long enough to read and pack the largest file on a busy machine. */
export const SLOW = { seconds: 180 };

/** A thread of its own, so that curators and teachers never wait for each other. */
export const studioThread = () =>
  perPlatform((platform) => {
    const pool = new WorkPool(1);
    platform.onClose(() => pool.close());
    return pool;
  });

/** All work on drafts goes to one thread, which therefore has them unpacked already. */
export const draftThread = studioThread();

/** A teacher's work on a class list shares the players' threads, and takes turns there. */
export function onDraft<Name extends keyof Tasks>(
  platform: Platform,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  teacher?: Sender,
) {
  return teacher
    ? platform.pool.run(name, input, { by: teacher })
    : draftThread(platform).run(name, input, SLOW);
}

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

/** @param teacherId Opens a class list of this player's, in place of one of the studio's. */
export async function loadDraft(
  platform: Platform,
  listId: string,
  teacherId?: string,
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
  const list = await (teacherId ? ownList(db, listId, teacherId) : curatedList(db, listId));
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
  if (changes.length < heads.length) return loadDraft(platform, listId, teacherId);
  const published = version === 0 ? null : await versionEntries(platform, id, version);
  const revision = heads.at(-1)?.revision ?? 0;
  const publishedRules = version === 0 ? rulesOf(list) : await versionRules(db, id, version);
  return {
    id,
    language,
    length,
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

export type ChangeKind = AuditAction extends infer A
  ? A extends `draft.${infer K}`
    ? K
    : never
  : never;

interface PackedChange {
  readonly patches: Uint8Array<ArrayBuffer>;
  readonly count: number;
  readonly sample: string[];
  readonly differs: boolean;
  readonly undone: Undone;
  readonly rules?: RulesPatch | undefined;
}

/**
 * Plans a change outside any transaction, then stores it as the next revision. If another curator
 * took that revision meanwhile, it is planned again on top of theirs.
 */
export async function changeDraft(
  curator: Curator,
  listId: string,
  kind: ChangeKind,
  plan: (source: DraftSource) => Promise<PackedChange | Refused>,
  alongside?: (tx: Tx) => Promise<unknown>,
) {
  const { db, clock } = curator.platform;
  for (let tries = 0; tries < TRIES; tries++) {
    const source = await loadDraft(curator.platform, listId);
    const { rules, undone, ...change } = accepted(await plan(source));
    const { patches, count, sample } = change;
    const isEmpty = count === 0 && !rules;
    const revision = source.revision + 1;
    const stored = await db.$transaction(async (tx) => {
      if (!(await lockDraft(tx, source))) return false;
      await reopenUndone(tx, listId, undone);
      await alongside?.(tx);
      if (isEmpty) return true;
      const stored = rules && { before: rulesOf(rules.before), after: rulesOf(rules.after) };
      if (stored) await tx.list.update({ where: { id: listId }, data: stored.after });
      const about = { kind, authorId: curator.id, createdAt: clock.now() };
      await tx.draftChange.createMany({
        data: { listId, revision, ...change, rules: stored, ...about },
      });
      await audit(tx, curator, `draft.${kind}`, listId, { words: sample, count, ...stored?.after });
      return true;
    });
    if (!stored) continue;
    if (!isEmpty) blobsOf(curator.platform).set(`${listId} change ${revision}`, patches);
    return { revision: isEmpty ? null : revision, count, sample };
  }
  return refuse("CONFLICT", "changed-meanwhile");
}
