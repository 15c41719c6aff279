import type { Context } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { CLASS_FILE_LIMITS, openList } from "../lists";
import { notifyGroup, notifyPlayer } from "../players";
import { isOwnList, lockPlayer, type OpenGroup, requireOwner } from "./access";
import { placesHere } from "./device";
import { newInviteCode } from "./invite-code";
import { addMember } from "./joining";
import { endGroup } from "./succession";
import { changeList, firstShownDay, termsOf } from "./terms";

interface GroupSettings {
  readonly name: string;
  readonly list: string;
  readonly timeZone: string;
}

interface NewGroup extends GroupSettings {
  readonly nickname: string;
  readonly isClass?: boolean;
  /** It is for the teacher's own words, and does not play `list` meanwhile. */
  readonly awaitsWords?: boolean;
}

/** A group opens its list to its members, so a pupil must not be able to pick the teacher's. */
async function chooseList(platform: Platform, playerId: string, id: string) {
  const list = await openList(platform, id, playerId);
  if (isOwnList(list) && list.ownerId !== playerId) refuse("FORBIDDEN", "not-your-list");
  return list;
}

export async function createGroup(platform: Platform, playerId: string, input: NewGroup) {
  const { name, timeZone, nickname, awaitsWords = false } = input;
  const list = await chooseList(platform, playerId, input.list);
  const isClass = !!input.isClass || awaitsWords || isOwnList(list);
  const now = platform.clock.now();
  const groupId = await platform.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    const settings = { name, listId: list.id, timeZone, isClass, awaitsWords };
    const { id } = await tx.group.create({
      data: { ...settings, inviteCode: newInviteCode(), ownerId: playerId, createdAt: now },
    });
    await addMember(tx, now, { groupId: id, playerId, nickname, isTeacher: isClass });
    return id;
  });
  notifyPlayer(platform, playerId, "groups");
  return { groupId };
}

/** With no `list`, the group keeps its own, or goes on waiting for one. */
export async function changeGroup(
  platform: Platform,
  group: OpenGroup,
  { name, list, timeZone }: Omit<GroupSettings, "list"> & { list?: string },
) {
  const { id, ownerId, viewerId, listId, awaitsWords } = group;
  // A list that was retired since it was chosen does not stand in the way of a new name.
  const isNew = list !== undefined && (list !== listId || awaitsWords);
  if (isNew) {
    const isOwners = await platform.db.pastList.count({
      where: { groupId: id, list: { id: list, ownerId } },
    });
    await chooseList(platform, isOwners ? ownerId : viewerId, list);
  }
  await platform.db.$transaction(async (tx) => {
    if (isNew) await changeList(tx, platform.clock.now(), { groupId: id, ownerId, listId: list });
    await tx.group.updateMany({ where: { id, ownerId }, data: { name, timeZone } });
  });
  notifyGroup(platform, id);
}

/** Its members keep their games, and its owner any class list. */
export async function deleteGroup(platform: Platform, group: OpenGroup): Promise<void> {
  requireOwner(group);
  await platform.db.$transaction((tx) => endGroup(tx, group.id));
  notifyGroup(platform, group.id);
}

/** The groups that the caller can open on this device. */
export async function playersGroups(ctx: Context) {
  const places = (await placesHere(ctx)).filter(({ isHere }) => isHere);
  if (places.length === 0) return [];
  const sizes = await ctx.platform.db.member.groupBy({
    by: "groupId",
    where: { groupId: { in: places.map(({ groupId }) => groupId) } },
    _count: true,
  });
  return places.map(({ group, nickname, playerId, isTeacher }) => ({
    id: group.id,
    name: group.name,
    list: { id: group.list.id, name: group.list.name },
    isClass: group.isClass,
    isOwner: group.ownerId === playerId,
    isTeacher,
    isArchived: group.archivedAt !== null,
    awaitsWords: group.awaitsWords,
    nickname,
    size: sizes.find(({ groupId }) => groupId === group.id)?._count ?? 1,
  }));
}

/** A group's members, teachers first and then by roster or joining, with what the others may see. */
export async function membersOf({ db }: Platform, group: OpenGroup) {
  const members = await db.member.findMany({
    where: { groupId: group.id },
    select: {
      id: true,
      playerId: true,
      nickname: true,
      isTeacher: true,
      isFree: true,
      rosterNumber: true,
    },
    orderBy: [{ isTeacher: "desc" }, { rosterNumber: "asc" }, { joinedAt: "asc" }, { id: "asc" }],
  });
  return members.map(({ id, nickname, ...member }) => ({
    ...member,
    shown: { id, nickname, isYou: member.playerId === group.viewerId },
  }));
}

export async function describeGroup(platform: Platform, group: OpenGroup) {
  const { id, name, timeZone, today, list, ownerId, isClass, isHost, hasRoster } = group;
  const members = await membersOf(platform, group);
  return {
    id,
    name,
    timeZone,
    today,
    firstDay: firstShownDay(await termsOf(platform, group)),
    list: { id: list.id, name: list.name, language: list.language, retired: !!list.retiredAt },
    /** The list is the teacher's own, which they can edit. */
    hasOwnList: isOwnList(list),
    awaitsWords: group.awaitsWords,
    isClass,
    hasRoster,
    isArchived: group.archivedAt !== null,
    isOwner: ownerId === group.viewerId,
    isHost,
    /** Who may come in is the hosts' to decide. */
    inviteCode: isHost ? group.inviteCode : null,
    fileLimits: CLASS_FILE_LIMITS,
    members: members.map(({ playerId, shown, isTeacher, isFree, rosterNumber }) => ({
      ...shown,
      isOwner: playerId === ownerId,
      isTeacher,
      isFree,
      isOnRoster: rosterNumber !== null,
    })),
  };
}
