import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { openList } from "../lists";
import {
  type Caller,
  isClass,
  lockPlayer,
  type OpenGroup,
  openGroup,
  openOwnGroup,
} from "./access";
import { newInviteCode } from "./invite-code";
import { addMember } from "./members";
import { CLASS_FILE_LIMITS } from "./quotas";
import { announce, notifyGroup } from "./signals";
import { changeList, firstShownDay, termsOf } from "./terms";

interface GroupSettings {
  readonly name: string;
  readonly list: string;
  readonly timeZone: string;
}

/** A group opens its list to its members, so a pupil must not be able to pick the teacher's. */
async function chooseList(platform: Platform, playerId: string, id: string): Promise<string> {
  const list = await openList(platform, id, playerId);
  if (isClass({ list }) && list.ownerId !== playerId) refuse("FORBIDDEN", "not-your-list");
  return list.id;
}

export async function createGroup(
  platform: Platform,
  playerId: string,
  { name, list, timeZone, nickname }: GroupSettings & { nickname: string },
) {
  const listId = await chooseList(platform, playerId, list);
  const now = platform.clock.now();
  return platform.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const inviteCode = newInviteCode();
    const { id: groupId } = await tx.group.create({
      data: { name, listId, timeZone, inviteCode, ownerId: playerId, createdAt: now },
    });
    await addMember(tx, now, { groupId, playerId, nickname });
    return { groupId };
  });
}

export async function changeGroup(platform: Platform, caller: Caller, settings: GroupSettings) {
  const { id, ownerId, listId: current } = await openOwnGroup(platform, caller);
  const { name, list, timeZone } = settings;
  // A list that was retired since it was chosen does not stand in the way of a new name.
  const listId = list === current ? current : await chooseList(platform, ownerId, list);
  await platform.db.$transaction(async (tx) => {
    await changeList(tx, platform.clock.now(), { groupId: id, ownerId, listId });
    await tx.group.updateMany({ where: { id, ownerId }, data: { name, timeZone } });
  });
  await notifyGroup(platform, id);
}

/** Its members keep their games, and its owner any class list. */
export async function deleteGroup(platform: Platform, caller: Caller): Promise<void> {
  const group = await openOwnGroup(platform, caller);
  await announce(platform, group, () => platform.db.group.deleteMany({ where: { id: group.id } }));
}

export async function playersGroups({ db }: Platform, playerId: string | null) {
  if (!playerId) return [];
  const memberships = await db.member.findMany({
    where: { playerId },
    include: { group: { include: { list: true } } },
    orderBy: [{ joinedAt: "desc" }, { id: "desc" }],
  });
  const sizes = await db.member.groupBy({
    by: "groupId",
    where: { groupId: { in: memberships.map(({ groupId }) => groupId) } },
    _count: true,
  });
  return memberships.map(({ group, nickname }) => ({
    id: group.id,
    name: group.name,
    list: { id: group.list.id, name: group.list.name },
    isClass: isClass(group),
    isOwner: group.ownerId === playerId,
    nickname,
    size: sizes.find(({ groupId }) => groupId === group.id)?._count ?? 1,
  }));
}

/** A group's members in order of joining, each with what the others may see of them. */
export async function membersOf({ db }: Platform, group: OpenGroup) {
  const members = await db.member.findMany({
    where: { groupId: group.id },
    select: { id: true, playerId: true, nickname: true },
    orderBy: [{ joinedAt: "asc" }, { id: "asc" }],
  });
  return members.map(({ id, playerId, nickname }) => ({
    playerId,
    shown: { id, nickname, isYou: playerId === group.viewerId },
  }));
}

export async function describeGroup(platform: Platform, caller: Caller) {
  const group = await openGroup(platform, caller);
  const { id, name, timeZone, today, list, ownerId } = group;
  const isOwner = ownerId === group.viewerId;
  const members = await membersOf(platform, group);
  return {
    id,
    name,
    timeZone,
    today,
    firstDay: firstShownDay(await termsOf(platform, group)),
    list: { id: list.id, name: list.name, language: list.language, retired: !!list.retiredAt },
    isClass: isClass(group),
    isOwner,
    /** Who may come in is the owner's to decide. */
    inviteCode: isOwner ? group.inviteCode : null,
    fileLimits: CLASS_FILE_LIMITS,
    members: members.map(({ playerId, shown }) => ({ ...shown, isOwner: playerId === ownerId })),
  };
}
