import { LONG } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyGroup } from "../players";
import { findMember, type OpenGroup, requireRunning } from "./access";
import { barOn } from "./joining";
import { addFreePlaces, deletePlaces, vacatePlace } from "./places";
import { nameKey } from "./shown-text";
import { notifyOfPlace } from "./signals";
import { lockGroup } from "./sql";
import { makeClass } from "./terms";

/**
 * Makes these the class's names, in this order, or with none ends its roster. A member who has one
 * of them keeps their place. One who has none stays too: a name that is left out loses no results.
 */
export async function setRoster(
  platform: Platform,
  group: OpenGroup,
  { names }: { names: string[] },
) {
  requireRunning(group);
  const groupId = group.id;
  const listed = new Map<string, { nickname: string; rosterNumber: number }>();
  for (const nickname of names) {
    if (listed.has(nameKey(nickname))) refuse("BAD_REQUEST", "name-twice", { nickname });
    listed.set(nameKey(nickname), { nickname, rosterNumber: listed.size + 1 });
  }

  const unlisted = await platform.db.$transaction(async (tx) => {
    await lockGroup(tx, groupId);
    if (!group.isClass) {
      // Friends have not agreed to have a teacher, so only a group that nobody has joined may change.
      const members = await tx.member.count({ where: { groupId } });
      if (members > 1 || listed.size === 0) refuse("BAD_REQUEST", "not-a-class");
      await makeClass(tx, groupId, group.ownerId);
    }
    const leftOut = { groupId, isTeacher: false, nameKey: { notIn: [...listed.keys()] } };
    await deletePlaces(tx, { ...leftOut, isFree: true, player: { games: { none: {} } } });
    const kept = await tx.member.updateManyAndReturn({
      where: leftOut,
      data: { rosterNumber: null },
    });
    const missing = new Map(listed);
    for (const member of await tx.member.findMany({ where: { groupId } })) {
      const entry = listed.get(member.nameKey);
      if (!entry) continue;
      if (member.isTeacher) refuse("BAD_REQUEST", "name-twice", { nickname: entry.nickname });
      missing.delete(member.nameKey);
      if (entry.nickname === member.nickname && entry.rosterNumber === member.rosterNumber)
        continue;
      await tx.member.update({ where: { id: member.id }, data: { ...entry, namedByOwner: true } });
    }
    await addFreePlaces(tx, platform.clock.now(), groupId, [...missing.values()]);
    const wanted = new Set([...listed.keys()].map((key) => barOn(groupId, key)));
    const { barred } = await tx.group.findUniqueOrThrow({ where: { id: groupId } });
    await tx.group.update({
      where: { id: groupId },
      data: { hasRoster: listed.size > 0, barred: barred.filter((bar) => !wanted.has(bar)) },
    });
    return kept.map(({ nickname }) => nickname);
  }, LONG);
  notifyGroup(platform, groupId);
  return { unlisted };
}

/** Lets a place be picked again, with its results. Whoever had it is out of the class. */
export async function freePlace(
  platform: Platform,
  group: OpenGroup,
  { memberId }: { memberId: string },
) {
  const { id: groupId } = group;
  const { playerId } = await platform.db.$transaction(async (tx) => {
    await lockGroup(tx, groupId);
    const place = await findMember(tx, groupId, memberId);
    if (place.isTeacher) refuse("NOT_FOUND", "no-such-member");
    await vacatePlace(tx, place, { isFree: true });
    return place;
  });
  notifyOfPlace(platform, groupId, playerId);
}
