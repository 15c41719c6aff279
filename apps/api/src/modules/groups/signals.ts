import type { Platform } from "../../platform/platform";
import { notifyGroup, notifyPlayer } from "../players";

/**
 * Tells of a change to one member's place. The hosts and that member hear at once, and the others
 * at most every two seconds, so that one pupil cannot set a whole class fetching.
 */
export function notifyOfPlace(platform: Platform, groupId: string, ...playerIds: string[]): void {
  for (const playerId of playerIds) notifyPlayer(platform, playerId, "groups");
  notifyGroup(platform, groupId, "hosts");
  notifyGroup(platform, groupId, "boards");
}

/** Finds the groups that show a player or their texts. Gives what tells them, after a commit. */
export async function announcerOf(platform: Platform, playerId: string): Promise<() => void> {
  const groups = await platform.db.group.findMany({
    where: { members: { some: { playerId } } },
    select: { id: true, ownerId: true },
  });
  return () => {
    for (const { id, ownerId } of groups) {
      if (ownerId === playerId) notifyGroup(platform, id);
      else notifyOfPlace(platform, id);
    }
  };
}
