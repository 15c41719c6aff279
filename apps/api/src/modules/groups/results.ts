// The games that a group's hosts may study, as its reports and its export read them.
import { addDays, daysBetween, earliestToday, startOfDay } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import type { OpenGroup } from "./access";
import { resultPages, resultsOnPage, type Scope } from "./sql";
import { termsOf } from "./terms";

/** The last so many dates, today included. With none, all since the group began. */
export type Period = number | undefined;

/** A host gets the other members' games, and anyone else their own. */
export async function scopeOf(platform: Platform, group: OpenGroup, days?: Period): Promise<Scope> {
  const { id: groupId, isClass, viewerId, firstWeek, today, timeZone } = group;
  const daysAgo = Math.min(daysBetween(firstWeek, today), (days ?? Infinity) - 1);
  const terms = group.awaitsWords ? [] : await termsOf(platform, group);
  return {
    groupId,
    isClass,
    viewerId,
    isOwn: !group.isHost,
    since: startOfDay(timeZone, addDays(today, -daysAgo)),
    openDay: earliestToday(platform.clock.now()),
    terms: terms.map(({ list, ...term }) => ({ ...term, listId: list.id })),
  };
}

/** Every result, oldest first, a page at a time. */
export async function* eachResult(platform: Platform, group: OpenGroup, days: Period) {
  const scope = await scopeOf(platform, group, days);
  for (const page of await resultPages(platform.db, scope)) {
    yield await resultsOnPage(platform.db, scope, page);
  }
}
