import type { LanguageId } from "@itsumoji/core/language";
import { findBuiltInList } from "@itsumoji/words";
import type { List } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { createList } from "../lists";
import { audit, type Curator } from "./audit";

/** A class's private list is its teacher's, and is not shown in the studio. */
const CURATED = { visibility: { not: "private" } } as const;

export interface CuratedList extends List {
  readonly language: LanguageId;
  readonly visibility: "public" | "link";
}

export async function curatedList(db: Tx, id: string): Promise<CuratedList> {
  const list = await db.list.findFirst({ where: { id, ...CURATED } });
  return (list as CuratedList | null) ?? refuse("NOT_FOUND", "no-such-list");
}

export async function curatedLists({ db }: Platform) {
  const lists = await db.list.findMany({
    where: CURATED,
    include: {
      versions: { select: { answerCount: true }, orderBy: { version: "desc" }, take: 1 },
      _count: { select: { draftChanges: { where: { count: { gt: 0 } } } } },
    },
    orderBy: [{ builtIn: "desc" }, { createdAt: "asc" }, { id: "asc" }],
  });
  const waiting = await db.$queryRaw<{ listId: string; words: number }[]>`
    SELECT "listId", count(DISTINCT (kind, word))::int AS words
    FROM "Feedback" WHERE NOT decided GROUP BY "listId"`;
  return lists.map((stored) => {
    const { id, name, language, length, maxGuesses, visibility, builtIn, version } =
      stored as CuratedList & typeof stored;
    return {
      id,
      name,
      language,
      length,
      maxGuesses,
      visibility,
      builtIn,
      version,
      retired: stored.retiredAt !== null,
      answers: stored.versions[0]?.answerCount ?? 0,
      edited: stored._count.draftChanges > 0,
      feedback: waiting.find(({ listId }) => listId === id)?.words ?? 0,
    };
  });
}

type Settings = Pick<CuratedList, "name" | "visibility" | "maxGuesses">;

export async function makeList(
  curator: Curator,
  list: Settings & Pick<CuratedList, "language" | "length"> & { id?: string | undefined },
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
  // The home page opens on one of these two.
  if (retired && (id === "ja" || id === "en")) refuse("BAD_REQUEST", "home-list");
  const { db, clock } = curator.platform;
  await db.$transaction(async (tx) => {
    await curatedList(tx, id);
    await tx.list.update({ where: { id }, data: { retiredAt: retired ? clock.now() : null } });
    await audit(tx, curator, retired ? "list.retire" : "list.restore", id);
  });
}
