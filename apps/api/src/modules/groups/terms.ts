import { type Day, dayIn, daysBetween } from "@itsumoji/core/calendar";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { type PublishedList, published } from "../lists";
import { isOwnList, type OpenGroup, requireRunning } from "./access";
import { QUOTAS } from "./quotas";
import { lockGroup } from "./sql";

/** A time for which a group played one list. A null `since` or `until` is no bound. */
export interface Term {
  readonly list: PublishedList;
  readonly since: Date | null;
  readonly until: Date | null;
  /** Its dates, in the group's zone. The date of a change belongs to both lists. */
  readonly first: Day;
  readonly last: Day;
}

const earlier = (a: Day, b: Day) => (daysBetween(a, b) > 0 ? a : b);
const later = (a: Day, b: Day) => (daysBetween(a, b) > 0 ? b : a);

/** The lists that a group has played, the present one last. */
export async function termsOf({ db }: Platform, group: OpenGroup): Promise<Term[]> {
  const past = await db.pastList.findMany({
    where: { groupId: group.id },
    include: { list: true },
    orderBy: [{ until: "asc" }, { id: "asc" }],
  });
  const terms = [
    // A class that an earlier release passed to a pupil is a friends' group, without those words.
    ...past
      .filter((term) => group.isClass || !isOwnList(term.list))
      .map((term) => ({ ...term, list: published(term.list) })),
    { list: group.list, since: group.listSince, until: group.archivedAt },
  ];
  return terms.map(({ list, since, until }) => {
    const start = since ? dayIn(group.timeZone, since) : group.firstWeek;
    const last = until ? dayIn(group.timeZone, until) : group.today;
    return { list, since, until, first: later(start, list.firstDay), last };
  });
}

/** The first date that a group's board and table can show. */
export const firstShownDay = (terms: readonly Term[]): Day =>
  terms.map(({ first }) => first).reduce(earlier);

/** The parts of these terms that lie between two dates. */
export const termsWithin = (terms: readonly Term[], first: Day, last: Day): Term[] =>
  terms
    .map((term) => ({ ...term, first: later(term.first, first), last: earlier(term.last, last) }))
    .filter((term) => term.first <= term.last);

/** A friends' group becomes a class, for good, when it takes up a teacher's own words or a roster. */
export async function makeClass(tx: Tx, groupId: string, ownerId: string): Promise<void> {
  await tx.pastList.deleteMany({ where: { groupId, list: { visibility: "private" } } });
  await tx.member.updateMany({ where: { groupId, playerId: ownerId }, data: { isTeacher: true } });
  await tx.group.update({ where: { id: groupId }, data: { isClass: true } });
}

/** Gives a group another list, and keeps the old one's term if anyone but its owner was there. */
export async function changeList(
  tx: Tx,
  now: Date,
  { groupId, ownerId, listId }: { groupId: string; ownerId: string; listId: string },
): Promise<boolean> {
  await lockGroup(tx, groupId);
  const group = await tx.group.findFirst({ where: { id: groupId, ownerId } });
  if (!group || (group.listId === listId && !group.awaitsWords)) return group !== null;
  requireRunning(group);
  if (!group.isClass && (await tx.list.count({ where: { id: listId, visibility: "private" } }))) {
    await makeClass(tx, groupId, ownerId);
  }
  const isKept =
    !group.awaitsWords &&
    (group.listSince !== null || (await tx.member.count({ where: { groupId } })) > 1);
  if (isKept) {
    const term = { groupId, listId: group.listId, since: group.listSince, until: now };
    await tx.pastList.create({ data: term });
    const forgotten = await tx.pastList.findMany({
      where: { groupId },
      orderBy: [{ until: "desc" }, { id: "desc" }],
      skip: QUOTAS.pastLists,
    });
    await tx.pastList.deleteMany({ where: { id: { in: forgotten.map(({ id }) => id) } } });
  }
  await tx.group.update({
    where: { id: groupId },
    data: { listId, listSince: isKept ? now : null, awaitsWords: false },
  });
  return true;
}
