import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyGroup, notifyPlayer } from "../players";
import { findMember, type OpenGroup, requireOwner } from "./access";
import { newInviteCode } from "./invite-code";
import { barOn } from "./joining";
import { absorbStandIn, addFreePlaces, classGames, deletePlaces } from "./places";
import { QUOTAS } from "./quotas";
import { nameKey } from "./shown-text";
import { notifyOfPlace } from "./signals";
import { lockGroup } from "./sql";
import { withdraw } from "./succession";

export async function leaveGroup(platform: Platform, group: OpenGroup): Promise<void> {
  const { id, viewerId, ownerId } = group;
  await platform.db.$transaction((tx) => withdraw(tx, id, viewerId));
  if (viewerId === ownerId) {
    notifyGroup(platform, id);
    const heir = await platform.db.group.findUnique({ where: { id }, select: { ownerId: true } });
    if (heir) notifyPlayer(platform, heir.ownerId, "groups");
  }
  notifyOfPlace(platform, id, viewerId);
}

/** The new link is open to those who were removed, if they are given it. */
export async function renewInvite(platform: Platform, group: OpenGroup): Promise<void> {
  const { id } = group;
  const data = { inviteCode: newInviteCode(), barred: [] };
  await platform.db.group.updateMany({ where: { id }, data });
  // A lobby may be projecting the old code.
  notifyGroup(platform, id, "hosts");
}

/** Ends the member's open games of the group. A class's link no longer takes them, or their name. */
export async function removeMember(
  platform: Platform,
  group: OpenGroup,
  { memberId, renewsInvite }: { memberId: string; renewsInvite?: boolean },
) {
  const groupId = group.id;
  const { playerId } = await platform.db.$transaction(async (tx) => {
    await lockGroup(tx, groupId);
    const place = await findMember(tx, groupId, memberId);
    if (place.playerId === group.ownerId) refuse("BAD_REQUEST", "is-owner");
    if (place.isTeacher) requireOwner(group);
    await tx.game.deleteMany({ where: { ...(await classGames(tx, place)), status: "playing" } });
    await deletePlaces(tx, { id: place.id });
    if (group.isClass && !place.isFree) {
      const { barred } = await tx.group.findUniqueOrThrow({ where: { id: groupId } });
      barred.push(barOn(groupId, place.playerId), barOn(groupId, place.nameKey));
      const inviteCode = renewsInvite ? newInviteCode() : undefined;
      const data = { barred: barred.slice(-2 * QUOTAS.members), inviteCode };
      await tx.group.update({ where: { id: groupId }, data });
    }
    return place;
  });
  notifyGroup(platform, groupId);
  notifyPlayer(platform, playerId, "groups");
  notifyPlayer(platform, playerId, "games");
}

/**
 * A host may rename anyone, and a member themselves unless there is a roster. A pupil who is given
 * a free name of the roster takes that place.
 */
export async function renameMember(
  platform: Platform,
  group: OpenGroup,
  { memberId, nickname }: { memberId: string; nickname: string },
): Promise<void> {
  const { id: groupId, viewerId, isHost, hasRoster } = group;
  const rename = async (tx: Tx) => {
    await lockGroup(tx, groupId);
    const place = await findMember(tx, groupId, memberId);
    const { id, playerId, isTeacher, isFree, rosterNumber } = place;
    if (!isHost && (viewerId !== playerId || hasRoster)) refuse("FORBIDDEN", "owner-only");
    const key = nameKey(nickname);
    const holder = await tx.member.findFirst({ where: { groupId, nameKey: key, id: { not: id } } });
    if (holder) {
      const isMatch = isHost && holder.isFree && !holder.isTeacher && !isTeacher && !isFree;
      if (!isMatch) refuse("CONFLICT", "nickname-taken");
      await absorbStandIn(tx, holder.playerId, playerId);
    }
    const data = { nickname, nameKey: key, namedByOwner: viewerId !== playerId };
    await tx.member.updateMany({
      where: { id },
      // The card that was printed with the new name is now theirs.
      data: { ...data, rosterNumber: holder?.rosterNumber, cardCode: holder?.cardCode },
    });
    if (!holder || rosterNumber === null) return;
    // They had picked someone else's name, which is free again, with its card.
    const freed = { nickname: place.nickname, rosterNumber };
    await addFreePlaces(tx, platform.clock.now(), groupId, [freed]);
    await tx.member.updateMany({
      where: { groupId, nameKey: place.nameKey },
      data: { cardCode: place.cardCode },
    });
  };
  await platform.db.$transaction(rename);
  if (isHost) notifyGroup(platform, groupId);
  else notifyOfPlace(platform, groupId, viewerId);
}
