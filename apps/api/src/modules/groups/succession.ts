import type { Tx } from "../../platform/database/database";
import { isClass, lockGroup } from "./access";
import { sendHome } from "./places";

/**
 * Takes a player out of a group. An owner's group passes to its longest-standing member. A class
 * ends instead, since its list is the teacher's and no pupil should get the others' results.
 */
export async function withdraw(tx: Tx, groupId: string, playerId: string): Promise<void> {
  const places = await tx.member.findMany({ where: { groupId, playerId } });
  // Its games go back to the pupil's own player.
  await sendHome(tx, { groupId, playerId });
  await lockGroup(tx, groupId);
  const id = { in: places.map((place) => place.id) };
  await tx.member.deleteMany({ where: { groupId, OR: [{ playerId }, { id }] } });
  const owned = await tx.group.findFirst({
    where: { id: groupId, ownerId: playerId },
    include: { list: true, members: { orderBy: [{ joinedAt: "asc" }, { id: "asc" }], take: 1 } },
  });
  if (!owned) return;
  const [heir] = owned.members;
  if (heir && !isClass(owned)) {
    await tx.group.update({ where: { id: groupId }, data: { ownerId: heir.playerId } });
  } else {
    await tx.group.delete({ where: { id: groupId } });
  }
}

/** Settles the groups and class lists of a player who is deleted in the same transaction. */
export async function releaseGroups(tx: Tx, playerId: string): Promise<void> {
  // A place of theirs goes with them, wherever it is, and one that they borrowed does not.
  await sendHome(tx, { OR: [{ playerId }, { homeId: playerId }] });
  // Joined ones too: an owner who leaves at this moment must not make this player the heir.
  const memberships = await tx.member.findMany({
    where: { playerId },
    orderBy: { groupId: "asc" },
  });
  for (const { groupId } of memberships) await withdraw(tx, groupId, playerId);
  await tx.list.deleteMany({ where: { ownerId: playerId, visibility: "private" } });
}
