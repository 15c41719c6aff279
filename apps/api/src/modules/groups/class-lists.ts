import { randomBytes } from "node:crypto";
import { guessLimitOf } from "@itsumoji/core/game";
import type { z } from "zod";
import type { Sender } from "../../platform/context";
import type { Tx } from "../../platform/database/database";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { type importInput, readImport } from "../importing";
import { createList, type ListShape, type listRules } from "../lists";
import { notifyGroup } from "../players";
import { publishVersion } from "../schedule";
import { type Caller, lockPlayer, openOwnGroup } from "./access";
import { CLASS_FILE_LIMITS, QUOTAS } from "./quotas";
import { changeList } from "./terms";

type ClassFile = z.infer<ReturnType<typeof importInput>> & ListShape;

/** Guests cost nothing to make, so the work of imports is limited by address too. */
const READINGS_AN_ADDRESS = perHour(300);

type Teacher = Caller & Sender;

async function readFile(platform: Platform, by: Sender, input: ClassFile) {
  await platform.limits.consume(`class-file ${by.address}`, READINGS_AN_ADDRESS);
  const { file, encoding, layout, language, length } = input;
  return readImport(
    platform,
    { file, encoding, layout },
    { language, length },
    CLASS_FILE_LIMITS,
    by,
  );
}

/** What importing a file would give, and how many words it has of each length. */
export async function previewClassList(platform: Platform, teacher: Teacher, input: ClassFile) {
  await openOwnGroup(platform, teacher);
  const { preview } = await readFile(platform, teacher, input);
  const { file, encoding, layout, language } = input;
  const isMixed =
    input.length !== "any" &&
    preview.refused.groups.some(({ reason }) => reason === "wrong-length");
  const options = { file, encoding, layout, language, limits: CLASS_FILE_LIMITS };
  const lengths = isMixed ? await platform.pool.run("countByLength", options, { by: teacher }) : [];
  return { ...preview, lengths };
}

/**
 * Makes a private list of a file's words, and makes it the group's game, whole or not at all. It is
 * a new list each time: a new version could not change today's puzzle, and the lesson is today.
 */
export async function importClassList(
  platform: Platform,
  teacher: Teacher,
  input: ClassFile & z.infer<typeof listRules> & { readonly name: string },
) {
  const { id: groupId, ownerId } = await openOwnGroup(platform, teacher);
  const { entries } = await readFile(platform, teacher, input);
  const { name, language, length, anyLetters = false } = input;
  const rules = { maxGuesses: guessLimitOf(length, input.maxGuesses), anyLetters };
  const shape = { id: randomBytes(10).toString("hex"), language, length, ...rules };
  const packed = await platform.pool.run(
    "packClassList",
    {
      head: { ...shape, version: 1 },
      entries,
    },
    { by: teacher },
  );

  const write = async (tx: Tx) => {
    await lockPlayer(tx, ownerId);
    const own = { ownerId, visibility: "private" } as const;
    if ((await tx.list.count({ where: own })) >= QUOTAS.classLists) {
      refuse("CONFLICT", "too-many-lists", { limit: QUOTAS.classLists });
    }
    await createList(tx, { ...shape, ...own, name });
    await publishVersion(tx, platform.clock.now(), { packed, note: "", authorId: ownerId });
    const change = { groupId, ownerId, listId: shape.id };
    if (!(await changeList(tx, platform.clock.now(), change))) refuse("NOT_FOUND", "no-such-group");
  };
  await platform.db.$transaction(write);
  notifyGroup(platform, groupId);
  return { list: shape.id, words: packed.answers.length };
}

export async function classListsOf({ db }: Platform, playerId: string | null) {
  if (!playerId) return [];
  const lists = await db.list.findMany({
    where: { ownerId: playerId, visibility: "private" },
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

/** Deletes a class list that no group plays, with its puzzles, games and rounds. */
export async function deleteClassList(
  platform: Platform,
  ownerId: string,
  id: string,
): Promise<void> {
  const rounds = await platform.db.$transaction(async (tx) => {
    // The lock holds back a group that is about to choose it, which the cascade would delete.
    const found = await tx.$queryRaw<unknown[]>`
      SELECT id FROM "List"
      WHERE id = ${id} AND "ownerId" = ${ownerId} AND visibility = 'private' FOR UPDATE`;
    if (found.length === 0) refuse("NOT_FOUND", "no-such-list");
    if (await tx.group.count({ where: { listId: id } })) refuse("CONFLICT", "list-in-use");
    const byGroup = await tx.round.groupBy({ by: "groupId", where: { listId: id } });
    await tx.list.delete({ where: { id } });
    return byGroup;
  });
  for (const { groupId } of rounds) notifyGroup(platform, groupId);
}
