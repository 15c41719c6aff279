// A teacher's file becomes their group's game. The list itself is the lists module's.
import type { Call } from "../../platform/context";
import { perHour } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { type ClassFile, planNewList, previewNewList } from "../lists";
import { notifyGroup } from "../players";
import { lockPlayer, openOwnGroup } from "./access";
import { changeList } from "./terms";

type ForGroup = ClassFile & { readonly groupId: string };

/** Guests cost nothing to make, so the work of imports is limited by address too. */
const READINGS_AN_ADDRESS = perHour(300);

async function admit({ ctx, input: { groupId } }: Call<ForGroup>) {
  const group = await openOwnGroup(ctx.platform, { groupId, playerId: await ctx.findPlayerId() });
  await ctx.platform.limits.consume(`class-file ${ctx.visit.address}`, READINGS_AN_ADDRESS);
  return group;
}

export async function previewClassList(call: Call<ForGroup>) {
  return previewNewList(call.ctx.platform, (await admit(call)).viewerId, call.input);
}

/** Makes a list of a file's words, and makes it the group's game, whole or not at all. */
export async function importClassList(call: Call<ForGroup & { readonly name: string }>) {
  const [{ platform }, { name, ...file }] = [call.ctx, call.input];
  const { id: groupId, ownerId, viewerId } = await admit(call);
  const list = await planNewList(platform, viewerId, file);
  await platform.db.$transaction(async (tx) => {
    await lockPlayer(tx, ownerId);
    await list.store(tx, name, ownerId);
    const change = { groupId, ownerId, listId: list.id };
    if (!(await changeList(tx, platform.clock.now(), change))) refuse("NOT_FOUND", "no-such-group");
  });
  notifyGroup(platform, groupId);
  return { list: list.id, words: list.words };
}
