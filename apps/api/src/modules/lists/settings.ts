import { findBuiltInList } from "@itsumoji/words";
import type { z } from "zod";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { type AuditDetail, audit, type Curator } from "../audit";
import { changeDraft } from "./draft/change";
import { CURATED, editableList } from "./editors";
import { createList, type Shaped, shaped } from "./lists";
import { lockList } from "./sql";
import { type ListShape, type listRules, rulesOf, sameRules } from "./words/entries";

interface CuratedList extends Shaped {
  readonly visibility: "public" | "link";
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
  const waiting = await db.feedback.groupBy({
    by: ["listId", "kind", "word"],
    where: { decided: false, list: CURATED },
  });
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
      feedback: waiting.filter(({ listId }) => listId === id).length,
    };
  });
}

type Settings = Pick<CuratedList, "name" | "visibility">;

export async function makeList(
  curator: Curator,
  list: Settings & ListShape & z.infer<typeof listRules> & { id?: string },
) {
  if (list.id && findBuiltInList(list.id)) refuse("CONFLICT", "list-exists");
  return curator.platform.db.$transaction(async (tx) => {
    const { id } = await createList(tx, { ...list, ownerId: curator.id });
    await audit(tx, curator, "list.create", id, { name: list.name });
    return { id };
  });
}

type Changes = Partial<Settings> & z.infer<typeof listRules>;

/**
 * Takes only the settings that changed. With `seen`, their values on the curator's screen, it
 * refuses if someone else has changed one since, and says what it is now.
 */
export async function updateList(
  curator: Curator,
  id: string,
  changed: Changes,
  seen: Changes = {},
) {
  const { maxGuesses, anyLetters, ...settings } = changed;
  const update = async (tx: Tx) => {
    await lockList(tx, id);
    const list = await editableList(tx, id);
    const stale = (Object.keys(seen) as (keyof Changes)[]).filter(
      (key) => key in changed && list[key] !== seen[key] && list[key] !== changed[key],
    );
    if (stale.length > 0) {
      const now = Object.fromEntries(stale.map((key) => [key, list[key]]));
      refuse("CONFLICT", "settings-changed", { now });
    }
    if (Object.keys(settings).length === 0) return;
    await tx.list.update({ where: { id }, data: settings });
    await audit(tx, curator, "list.update", id, settings);
  };
  if (maxGuesses === undefined && anyLetters === undefined)
    await curator.platform.db.$transaction(update);
  else await changeDraft(curator, id, { kind: "rules", maxGuesses, anyLetters }, update);
}

export async function setRetired(curator: Curator, id: string, retired: boolean) {
  if (retired && findBuiltInList(id)?.isHome) refuse("BAD_REQUEST", "home-list");
  const { db, clock } = curator.platform;
  await db.$transaction(async (tx) => {
    await lockList(tx, id);
    const { retiredAt } = await editableList(tx, id);
    if (retired === (retiredAt !== null)) return;
    const data = retiredAt
      ? { retiredAt: null, pauses: { push: [retiredAt, clock.now()] } }
      : { retiredAt: clock.now() };
    await tx.list.update({ where: { id }, data });
    await audit(tx, curator, retired ? "list.retire" : "list.restore", id);
  });
}
