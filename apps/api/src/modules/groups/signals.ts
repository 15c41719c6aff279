// A group's own page polls. A round's pages do not, so they are told of each change that they show.
import type { Platform } from "../../platform/platform";
import { notifyPlayer } from "../players";
import type { OpenGroup } from "./access";

async function playersIn({ sql }: Platform, groupId: string): Promise<string[]> {
  const members = await sql<{ playerId: string }>`
    SELECT "playerId" FROM "Member" WHERE "groupId" = ${groupId}`;
  return members.map(({ playerId }) => playerId);
}

/** Tells every member's pages that the group's rounds have changed. Call it after the commit. */
export async function notifyGroup(platform: Platform, groupId: string): Promise<void> {
  for (const id of await playersIn(platform, groupId)) notifyPlayer(platform, id, "rounds");
}

/**
 * Commits a change, and tells those who were members before it. A member's own goes only to them
 * and the owner, so that one pupil cannot set a whole class fetching.
 */
export async function announce(
  platform: Platform,
  group: OpenGroup,
  change: () => Promise<unknown>,
) {
  const { id, ownerId, viewerId } = group;
  const told = viewerId === ownerId ? await playersIn(platform, id) : [ownerId, viewerId];
  await change();
  for (const playerId of told) notifyPlayer(platform, playerId, "rounds");
}

/** Finds who is shown a player or their texts. Gives what tells them of a change, after its commit. */
export async function announcerOf(platform: Platform, playerId: string): Promise<() => void> {
  const told = await platform.sql<{ id: string }>`
    SELECT g."ownerId" AS id FROM "Member" m JOIN "Group" g ON g.id = m."groupId"
    WHERE m."playerId" = ${playerId} OR m."homeId" = ${playerId}
    UNION SELECT m."playerId" FROM "Group" g JOIN "Member" m ON m."groupId" = g.id
    WHERE g."ownerId" = ${playerId}`;
  return () => {
    for (const { id } of told) notifyPlayer(platform, id, "rounds");
  };
}
