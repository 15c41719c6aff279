import { findBuiltInList } from "@itsumoji/words";
import type { z } from "zod";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import {
  createList,
  type ListShape,
  type listRules,
  rulesOf,
  type Shaped,
  sameRules,
  shaped,
} from "../lists";
import { type AuditDetail, audit, type Curator } from "./audit";

/** A class's private list is its teacher's, and is not shown in the studio. */
const CURATED = { visibility: { not: "private" } } as const;

export interface CuratedList extends Shaped {
  readonly visibility: "public" | "link";
}

export async function curatedList(db: Tx, id: string): Promise<CuratedList> {
  const list = await db.list.findFirst({ where: { id, ...CURATED } });
  return shaped(list ?? refuse("NOT_FOUND", "no-such-list")) as CuratedList;
}

export async function ownList(db: Tx, id: string, ownerId: string) {
  const list = await db.list.findFirst({ where: { id, ownerId, visibility: "private" } });
  return shaped(list ?? refuse("NOT_FOUND", "no-such-list"));
}

export async function curatedLists({ db }: Platform) {
  const lists = await db.list.findMany({
    where: CURATED,
    include: {
      versions: {
        select: { answerCount: true, maxGuesses: true, anyLetters: true },
        orderBy: { version: "desc" },
        take: 1,
      },
      draftChanges: {
        select: { kind: true, differs: true },
        orderBy: { revision: "desc" },
        take: 1,
      },
    },
    orderBy: [{ builtIn: "desc" }, { createdAt: "asc" }, { id: "asc" }],
  });
  const waiting = await db.$queryRaw<{ listId: string; words: number }[]>`
    SELECT "listId", count(DISTINCT (kind, word))::int AS words
    FROM "Feedback" WHERE NOT decided GROUP BY "listId"`;
  const releases = await db.auditEntry.findMany({
    where: {
      listId: { in: lists.filter((it) => it.builtIn).map(({ id }) => id) },
      action: "list.release",
    },
    orderBy: { id: "desc" },
  });
  return lists.map((stored) => {
    const { id, name, language, length, visibility, builtIn, version } = shaped(
      stored,
    ) as CuratedList;
    const [[newest], [change]] = [stored.versions, stored.draftChanges];
    const latest = releases.find(({ listId }) => listId === id)?.detail as AuditDetail | undefined;
    const hasNewWords = change !== undefined && change.kind !== "publish" && change.differs;
    return {
      id,
      name,
      language,
      length,
      ...rulesOf(stored),
      visibility,
      builtIn,
      version,
      retired: stored.retiredAt !== null,
      answers: newest?.answerCount ?? 0,
      edited: hasNewWords || !sameRules(stored, newest ?? stored),
      /** What a release changed, until a curator next publishes. */
      update:
        latest?.release && latest.version === version
          ? { ...latest.release, held: latest.words ?? [] }
          : null,
      feedback: waiting.find(({ listId }) => listId === id)?.words ?? 0,
    };
  });
}

type Settings = Pick<CuratedList, "name" | "visibility">;

export async function makeList(
  curator: Curator,
  list: Settings & ListShape & z.infer<typeof listRules> & { id?: string | undefined },
) {
  if (list.id && findBuiltInList(list.id)) refuse("CONFLICT", "list-exists");
  return curator.platform.db.$transaction(async (tx) => {
    const { id } = await createList(tx, { ...list, ownerId: curator.id });
    await audit(tx, curator, "list.create", id, { name: list.name });
    return { id };
  });
}

/** Takes only the settings that changed, so that two curators do not overwrite each other. */
export async function updateList(curator: Curator, id: string, changed: Partial<Settings>) {
  await curator.platform.db.$transaction(async (tx) => {
    await curatedList(tx, id);
    await tx.list.update({ where: { id }, data: changed });
    await audit(tx, curator, "list.update", id, changed);
  });
}

export async function setRetired(curator: Curator, id: string, retired: boolean) {
  if (retired && findBuiltInList(id)?.isHome) refuse("BAD_REQUEST", "home-list");
  const { db, clock } = curator.platform;
  await db.$transaction(async (tx) => {
    await curatedList(tx, id);
    await tx.list.update({ where: { id }, data: { retiredAt: retired ? clock.now() : null } });
    await audit(tx, curator, retired ? "list.retire" : "list.restore", id);
  });
}
