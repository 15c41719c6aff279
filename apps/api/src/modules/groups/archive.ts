import { LONG } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyGroup, notifyPlayer } from "../players";
import { type OpenGroup, requireOwner } from "./access";
import { classGames, deletePlaces, listsOnlyOf } from "./places";
import { lockGroup } from "./sql";

/** An archived class takes no more pupils, words or rounds, and its results stand as they were. */
export async function archiveClass(
  platform: Platform,
  group: OpenGroup,
  { isArchived }: { isArchived: boolean },
) {
  const { id, archivedAt } = group;
  const now = platform.clock.now();
  if (isArchived) {
    const isOpen = [
      { closesAt: { gt: now }, endedAt: null },
      { seats: { some: { closesAt: { gt: now } } } },
    ];
    const rounds = await platform.db.round.count({ where: { groupId: id, OR: isOpen } });
    if (rounds > 0) refuse("CONFLICT", "rounds-still-open", { rounds });
  }
  const data = { archivedAt: isArchived ? (archivedAt ?? now) : null };
  await platform.db.group.updateMany({ where: { id }, data });
  notifyGroup(platform, id);
}

/**
 * Deletes an archived class's pupils: their names, their games of its rounds and of the teacher's
 * lists, and those words in their word books. What they have outside the class is theirs, and stays.
 */
export async function deletePupils(platform: Platform, group: OpenGroup): Promise<void> {
  requireOwner(group);
  if (!group.archivedAt) refuse("CONFLICT", "not-archived");
  const pupils = { groupId: group.id, isTeacher: false };
  const places = await platform.db.$transaction(async (tx) => {
    await lockGroup(tx, group.id);
    const places = await tx.member.findMany({ where: pupils });
    for (const place of places) {
      const lists = await tx.list.findMany({ where: listsOnlyOf(place), select: { id: true } });
      const listId = { in: lists.map(({ id }) => id) };
      await tx.game.deleteMany({ where: await classGames(tx, place) });
      await tx.wordCard.deleteMany({ where: { playerId: place.playerId, listId } });
      await tx.feedback.deleteMany({ where: { playerId: place.playerId, listId } });
    }
    const subjectId = { in: places.map(({ id }) => id) };
    await tx.report.deleteMany({ where: { subject: "member", subjectId } });
    await deletePlaces(tx, pupils);
    await tx.group.update({ where: { id: group.id }, data: { hasRoster: false, barred: [] } });
    return places;
  }, LONG);
  notifyGroup(platform, group.id);
  for (const { playerId } of places) notifyPlayer(platform, playerId, "groups");
}
