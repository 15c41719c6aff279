// A teacher's file becomes their group's game. The list itself is the lists module's.
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { type ClassFile, planNewList, previewNewList } from "../lists";
import { notifyGroup } from "../players";
import { type Caller, lockPlayer, openOwnGroup } from "./access";
import { changeList } from "./terms";

type Teacher = Caller & { readonly playerId: string; readonly address: string };

/** Guests cost nothing to make, so the work of imports is limited by address too. */
const READINGS_AN_ADDRESS = perHour(300);

async function admit(platform: Platform, teacher: Teacher) {
  const group = await openOwnGroup(platform, teacher);
  await platform.limits.consume(`class-file ${teacher.address}`, READINGS_AN_ADDRESS);
  return group;
}

export async function previewClassList(platform: Platform, teacher: Teacher, file: ClassFile) {
  await admit(platform, teacher);
  return previewNewList(platform, teacher.playerId, file);
}

/** Makes a list of a file's words, and makes it the group's game, whole or not at all. */
export async function importClassList(
  platform: Platform,
  teacher: Teacher,
  { name, ...file }: ClassFile & { readonly name: string },
) {
  const { id: groupId, ownerId } = await admit(platform, teacher);
  const list = await planNewList(platform, teacher.playerId, file);
  await platform.db.$transaction(async (tx) => {
    await lockPlayer(tx, ownerId);
    await list.store(tx, name, ownerId);
    const change = { groupId, ownerId, listId: list.id };
    if (!(await changeList(tx, platform.clock.now(), change))) refuse("NOT_FOUND", "no-such-group");
  });
  notifyGroup(platform, groupId);
  return { list: list.id, words: list.words };
}
