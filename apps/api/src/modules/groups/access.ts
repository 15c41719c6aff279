import { type Day, dayIn, weekStart } from "@itsumoji/core/calendar";
import type { Group } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import type { PublishedList } from "../lists";

/** A player asking about a group. A visitor has no id. */
export interface Caller {
  readonly groupId: string;
  readonly playerId: string | null;
}

/** A group, opened for one of its members. */
export interface OpenGroup extends Group {
  readonly list: PublishedList;
  readonly viewerId: string;
  /** In the group's zone. */
  readonly today: Day;
  /** The Monday of the week in which it was made. What members played before that is not shown. */
  readonly firstWeek: Day;
}

export const isClass = (group: { list: { visibility: string } }) =>
  group.list.visibility === "private";

/** To anyone but a member, a group does not exist. */
export async function openGroup({ db, clock }: Platform, caller: Caller): Promise<OpenGroup> {
  const viewerId = caller.playerId ?? refuse("NOT_FOUND", "no-such-group");
  const group =
    (await db.group.findFirst({
      where: { id: caller.groupId, members: { some: { playerId: viewerId } } },
      include: { list: true },
    })) ?? refuse("NOT_FOUND", "no-such-group");
  return {
    ...group,
    list: group.list as PublishedList,
    viewerId,
    today: dayIn(group.timeZone, clock.now()),
    firstWeek: weekStart(dayIn(group.timeZone, group.createdAt)),
  };
}

export async function openOwnGroup(platform: Platform, caller: Caller): Promise<OpenGroup> {
  const group = await openGroup(platform, caller);
  return group.ownerId === group.viewerId ? group : refuse("FORBIDDEN", "owner-only");
}

/** Makes changes to one group's members take turns, until the transaction ends. */
export async function lockGroup(tx: Tx, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Group" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Makes the checks of one player's quotas take turns. Take it before any group's lock. */
export async function lockPlayer(tx: Tx, id: string): Promise<void> {
  const locked = await tx.$queryRaw<unknown[]>`
    SELECT id FROM "Player" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (locked.length === 0) refuse("UNAUTHORIZED", "no-player");
}
