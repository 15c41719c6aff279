import { type Day, dayIn, weekStart } from "@itsumoji/core/calendar";
import type { Group } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { opening } from "../../platform/opening";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { type PublishedList, published } from "../lists";
import { lockPlayers } from "../players";

/** A player asking about a group. A visitor has no id. */
interface Caller {
  readonly groupId: string;
  readonly playerId: string | null;
}

/** A group, opened for one of its members. */
export interface OpenGroup extends Group {
  readonly list: PublishedList;
  readonly viewerId: string;
  /** The viewer runs it, as its owner or as another of a class's teachers. */
  readonly isHost: boolean;
  /** In the group's zone. An archived class stays on its last day. */
  readonly today: Day;
  /** The Monday of the week in which it was made. What members played before that is not shown. */
  readonly firstWeek: Day;
}

/** A teacher's own words, whose answers they can look up. */
export const isOwnList = (list: { visibility: string }) => list.visibility === "private";

/** To anyone but a member, a group does not exist. */
async function openGroup({ db, clock }: Platform, caller: Caller): Promise<OpenGroup> {
  const viewerId = caller.playerId ?? refuse("NOT_FOUND", "no-such-group");
  const { group, isTeacher } =
    (await db.member.findUnique({
      where: { groupId_playerId: { groupId: caller.groupId, playerId: viewerId } },
      select: { isTeacher: true, group: { include: { list: true } } },
    })) ?? refuse("NOT_FOUND", "no-such-group");
  return {
    ...group,
    list: published(group.list),
    viewerId,
    isHost: isTeacher || group.ownerId === viewerId,
    today: dayIn(group.timeZone, group.archivedAt ?? clock.now()),
    firstWeek: weekStart(dayIn(group.timeZone, group.createdAt)),
  };
}

/** For its owner, and a class's other teachers. */
export async function openOwnGroup(platform: Platform, caller: Caller): Promise<OpenGroup> {
  const group = await openGroup(platform, caller);
  return group.isHost ? group : refuse("FORBIDDEN", "owner-only");
}

async function openOwnClass(platform: Platform, caller: Caller): Promise<OpenGroup> {
  const group = await openOwnGroup(platform, caller);
  return group.isClass ? group : refuse("BAD_REQUEST", "not-a-class");
}

const letIn = opening<{ groupId: string }, OpenGroup>;

export const asMember = letIn(openGroup);
export const asHost = letIn(openOwnGroup);
export const asTeacher = letIn(openOwnClass);

/** For what a class's other teachers may not do. */
export function requireOwner(group: OpenGroup): void {
  if (group.ownerId !== group.viewerId) refuse("FORBIDDEN", "owner-only");
}

export function requireRunning(group: Pick<Group, "archivedAt">): void {
  if (group.archivedAt) refuse("CONFLICT", "class-archived");
}

/** Locks a player, so that two calls cannot both pass a quota. Take it before any group's lock. */
export async function lockPlayer(tx: Tx, id: string): Promise<void> {
  if ((await lockPlayers(tx, [id])) === 0) refuse("UNAUTHORIZED", "no-player");
}

export async function findMember(db: Tx, groupId: string, id: string) {
  const member = await db.member.findFirst({ where: { id, groupId } });
  return member ?? refuse("NOT_FOUND", "no-such-member");
}
