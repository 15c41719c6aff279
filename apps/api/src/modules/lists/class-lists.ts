// Making and deleting a teacher's lists. Their words are edited as any list's are.
import { randomBytes } from "node:crypto";
import { guessLimitOf } from "@itsumoji/core/game";
import type { z } from "zod";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { accepted, isRefused, refuse } from "../../platform/refusal";
import type { DraftSource } from "./draft/draft";
import { onDraft } from "./draft/threads";
import { CLASS_LIST } from "./editors";
import type { Upload } from "./import/compare";
import { MOST_CLASS_LISTS } from "./limits";
import { createList } from "./lists";
import { publishVersion } from "./schedule/publish";
import { lockListToDelete } from "./sql";
import { forgetVersions } from "./versions/versions";
import { type ListShape, type listRules, rulesOf } from "./words/entries";

export type ClassFile = Upload & ListShape & z.infer<typeof listRules>;

/** A list that is not stored yet. */
function emptyDraft({ language, length, maxGuesses, anyLetters = false }: ClassFile): DraftSource {
  const rules = { maxGuesses: guessLimitOf(length, maxGuesses), anyLetters };
  const empty = { version: 0, revision: 0, published: null, publishedRules: rules, changes: [] };
  return {
    id: randomBytes(10).toString("hex"),
    language,
    length,
    ofClass: true,
    ...rules,
    ...empty,
  };
}

/** What a file would give as a new list, and how many words it has of each length. */
export async function previewNewList(platform: Platform, teacher: string, file: ClassFile) {
  const input = [emptyDraft(file), file] as [DraftSource, Upload];
  const preview = accepted(await onDraft({ platform, teacher }, "previewImport", input));
  const isMixed =
    file.length !== "any" && preview.refused.groups.some(({ reason }) => reason === "wrong-length");
  const lengths = isMixed ? await onDraft({ platform, teacher }, "countByLength", input) : [];
  return { ...preview, lengths: isRefused(lengths) ? [] : lengths };
}

/** Reads a file as a new list. `store` makes it, in a transaction that holds its owner's lock. */
export async function planNewList(platform: Platform, teacher: string, upload: ClassFile) {
  const draft = emptyDraft(upload);
  const { id, language, length } = draft;
  const { publication } = accepted(
    await onDraft({ platform, teacher }, "planChange", [draft, { kind: "import", upload }]),
  );
  const { packed } = publication ?? refuse("BAD_REQUEST", "no-answers");
  async function store(tx: Tx, name: string, ownerId: string) {
    if ((await tx.list.count({ where: { ...CLASS_LIST, ownerId } })) >= MOST_CLASS_LISTS) {
      refuse("CONFLICT", "too-many-lists", { limit: MOST_CLASS_LISTS });
    }
    const shape = { id, language, length, ...rulesOf(draft) };
    await createList(tx, { ...shape, name, ownerId, visibility: "private" });
    await publishVersion(tx, platform.clock.now(), { packed, note: "", authorId: teacher });
  }
  return { id, words: packed.answers.length, store };
}

export async function classListsOf({ db }: Platform, ownerId: string | null) {
  if (!ownerId) return [];
  const lists = await db.list.findMany({
    where: { ...CLASS_LIST, ownerId },
    include: {
      versions: { select: { answerCount: true }, orderBy: { version: "desc" }, take: 1 },
      groups: { select: { id: true } },
    },
    orderBy: { createdAt: "desc" },
  });
  return lists.map(({ id, name, versions, groups }) => ({
    id,
    name,
    words: versions[0]?.answerCount ?? 0,
    inUse: groups.length > 0,
  }));
}

const UNPLAYED = { games: { none: { turns: { gt: 0 } } }, rounds: { none: {} } } as const;

/**
 * Deletes a class list that no group plays. Games, rounds' results and pupils' missed words rest on
 * its versions, so a list that has any is retired instead, and keeps only what they need.
 */
export function deleteClassList(
  { db, clock }: Platform,
  ownerId: string,
  id: string,
): Promise<void> {
  return db.$transaction(async (tx) => {
    const where = { id, ...CLASS_LIST, ownerId };
    if ((await tx.list.count({ where })) > 0) await lockListToDelete(tx, id);
    const { version } = (await tx.list.findFirst({ where })) ?? refuse("NOT_FOUND", "no-such-list");
    if (await tx.group.count({ where: { listId: id } })) refuse("CONFLICT", "list-in-use");
    if ((await tx.list.deleteMany({ where: { id, ...UNPLAYED } })).count > 0) return;
    await tx.list.update({ where: { id }, data: { retiredAt: clock.now() } });
    await tx.draftChange.deleteMany({ where: { listId: id } });
    await tx.feedback.deleteMany({ where: { listId: id } });
    await tx.puzzle.deleteMany({ where: { listId: id, games: { none: {} } } });
    await forgetVersions(tx, id, version - 1);
  });
}

/** A deleted list goes for good once its last game and round have. */
export const forgetDeletedLists = ({ db }: Platform) =>
  db.list.deleteMany({
    where: { visibility: "private", retiredAt: { not: null }, groups: { none: {} }, ...UNPLAYED },
  });
