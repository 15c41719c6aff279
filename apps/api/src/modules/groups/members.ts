import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyPlayer } from "../players";
import {
  type Caller,
  isClass,
  lockGroup,
  lockPlayer,
  type OpenGroup,
  openGroup,
  openOwnGroup,
} from "./access";
import { newInviteCode, readInviteCode } from "./invite-code";
import { QUOTAS } from "./quotas";
import { nameKey } from "./shown-text";
import { announce } from "./signals";
import { withdraw } from "./succession";

interface Newcomer {
  readonly groupId: string;
  readonly playerId: string;
  readonly nickname: string;
}

/** The caller holds the player's lock, and the group's unless it is new. */
export async function addMember(tx: Tx, now: Date, newcomer: Newcomer): Promise<void> {
  const { groupId, playerId, nickname } = newcomer;
  if ((await tx.member.count({ where: { playerId } })) >= QUOTAS.groups) {
    refuse("CONFLICT", "too-many-groups", { limit: QUOTAS.groups });
  }
  if ((await tx.member.count({ where: { groupId } })) >= QUOTAS.members) {
    refuse("CONFLICT", "group-full", { limit: QUOTAS.members });
  }
  const { count } = await tx.member.createMany({
    data: { ...newcomer, nameKey: nameKey(nickname), joinedAt: now },
    skipDuplicates: true,
  });
  if (count === 0) refuse("CONFLICT", "nickname-taken");
}

async function findInvited(db: Tx, code: string, playerId: string | null) {
  const group = await db.group.findUnique({
    where: { inviteCode: readInviteCode(code) },
    include: { list: true },
  });
  if (!group) refuse("NOT_FOUND", "no-such-invite");
  const members = playerId
    ? await db.member.findMany({ where: { groupId: group.id, playerId } })
    : [];
  return { ...group, members };
}

/** All that an invitation tells someone who has not joined. */
export async function describeInvite({ db }: Platform, playerId: string | null, code: string) {
  const group = await findInvited(db, code, playerId);
  const [member] = group.members;
  return {
    name: group.name,
    isClass: isClass(group),
    joined: member ? { groupId: group.id, nickname: member.nickname } : null,
  };
}

/** Joining again changes nothing. */
export function joinGroup(
  { db, clock }: Platform,
  playerId: string,
  { code, nickname }: { code: string; nickname: string },
) {
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await lockGroup(tx, (await findInvited(tx, code, playerId)).id);
    // Read again under the lock: the link may have been renewed meanwhile.
    const { id: groupId, members } = await findInvited(tx, code, playerId);
    if (members.length === 0) await addMember(tx, clock.now(), { groupId, playerId, nickname });
    return { groupId };
  });
}

const takeOut = (platform: Platform, group: OpenGroup, playerId: string) =>
  announce(platform, group, () =>
    platform.db.$transaction((tx) => withdraw(tx, group.id, playerId)),
  );

export async function leaveGroup(platform: Platform, caller: Caller): Promise<void> {
  const group = await openGroup(platform, caller);
  await takeOut(platform, group, group.viewerId);
}

export async function renewInvite(platform: Platform, caller: Caller): Promise<void> {
  const { id, ownerId } = await openOwnGroup(platform, caller);
  await platform.db.group.updateMany({ where: { id }, data: { inviteCode: newInviteCode() } });
  // A lobby may be projecting the old code.
  notifyPlayer(platform, ownerId, "rounds");
}

async function findMember(db: Tx, groupId: string, id: string) {
  const member = await db.member.findFirst({ where: { id, groupId } });
  return member ?? refuse("NOT_FOUND", "no-such-member");
}

export async function removeMember(platform: Platform, caller: Caller, memberId: string) {
  const group = await openOwnGroup(platform, caller);
  const { playerId } = await findMember(platform.db, group.id, memberId);
  if (playerId === group.ownerId) refuse("BAD_REQUEST", "is-owner");
  await takeOut(platform, group, playerId);
}

/** A member may change their own nickname, and the owner anyone's. */
export async function renameMember(
  platform: Platform,
  caller: Caller,
  { memberId, nickname }: { memberId: string; nickname: string },
): Promise<void> {
  const group = await openGroup(platform, caller);
  const { id: groupId, ownerId, viewerId } = group;
  const rename = async (tx: Tx) => {
    await lockGroup(tx, groupId);
    const { id, playerId } = await findMember(tx, groupId, memberId);
    if (viewerId !== playerId && viewerId !== ownerId) refuse("FORBIDDEN", "owner-only");
    const key = nameKey(nickname);
    if (await tx.member.count({ where: { groupId, nameKey: key, id: { not: id } } })) {
      refuse("CONFLICT", "nickname-taken");
    }
    const data = { nickname, nameKey: key, namedByOwner: viewerId !== playerId };
    await tx.member.updateMany({ where: { id }, data });
  };
  await announce(platform, group, () => platform.db.$transaction(rename));
}
