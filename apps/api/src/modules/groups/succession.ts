import type { Tx } from "../../platform/database/database";
import { groupsOfList, listsOfGroup } from "../players";
import { deletePlaces, vacatePlace } from "./places";
import { lockGroup } from "./sql";

export async function endGroup(tx: Tx, groupId: string): Promise<void> {
  await deletePlaces(tx, { groupId });
  await tx.group.deleteMany({ where: { id: groupId } });
}

/**
 * Takes a player out of a group. A place on a roster stays, with its results. An owner's group
 * passes to its longest-standing member, but a class only to another teacher, or else it ends.
 */
export async function withdraw(tx: Tx, groupId: string, playerId: string, isErased = false) {
  await lockGroup(tx, groupId);
  const place = await tx.member.findFirst({
    where: { groupId, playerId },
    include: { group: true },
  });
  if (!place) return;
  const { hasRoster, isClass, ownerId } = place.group;
  if (hasRoster && !place.isTeacher) return vacatePlace(tx, place, { isErased });
  await deletePlaces(tx, { id: place.id });
  if (ownerId !== playerId) return;
  const heir = await tx.member.findFirst({
    where: { groupId, standIn: false, ...(isClass && { isTeacher: true }) },
    orderBy: [{ joinedAt: "asc" }, { id: "asc" }],
  });
  if (!heir) return endGroup(tx, groupId);
  await tx.group.update({ where: { id: groupId }, data: { ownerId: heir.playerId } });
  if (!isClass) return;
  await tx.list.updateMany({
    where: {
      ownerId,
      visibility: "private",
      ...listsOfGroup({ id: groupId }),
      groups: { none: { ownerId } },
    },
    data: { ownerId: heir.playerId },
  });
}

/** Settles the groups and class lists of a player who is deleted in the same transaction. */
export async function releaseGroups(tx: Tx, playerId: string): Promise<void> {
  // Joined ones too: an owner who leaves at this moment must not make this player the heir.
  const memberships = await tx.member.findMany({
    where: { playerId },
    orderBy: { groupId: "asc" },
  });
  for (const { groupId } of memberships) await withdraw(tx, groupId, playerId, true);
  const own = { ownerId: playerId, visibility: "private" } as const;
  // A class that has passed to another teacher keeps its words.
  const heirs = await tx.group.findMany({
    where: { isClass: true, ...groupsOfList(own) },
  });
  for (const { id, ownerId } of heirs) {
    await tx.list.updateMany({ where: { ...own, ...listsOfGroup({ id }) }, data: { ownerId } });
  }
  await tx.list.deleteMany({ where: own });
}

/**
 * Readies a guest and an account that are in the same class to become one player, who can have only
 * one place there. Unless the two are one pupil who joined twice, the other place stays.
 */
export async function settleSharedClasses(tx: Tx, guestId: string, playerId: string) {
  const shared = await tx.member.findMany({
    where: { playerId: guestId, group: { isClass: true, members: { some: { playerId } } } },
    include: { group: { select: { hasRoster: true, members: { where: { playerId } } } } },
  });
  for (const { group, ...guests } of shared) {
    const [own] = group.members;
    const pupil = guests.isTeacher ? own : guests;
    if (!own || !pupil || pupil.isTeacher) continue;
    if (group.hasRoster || own.isTeacher || guests.isTeacher) await vacatePlace(tx, pupil);
  }
}
