import { randomBytes } from "node:crypto";
import { type Day, dayIn, dayRange } from "@itsumoji/core/calendar";
import { guessLimitOf, type ListRules } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { builtInLists } from "@itsumoji/words";
import type { List, Prisma, Visibility } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { groupsOfList } from "../players";
import { fourDailyWords } from "./schedule/four-daily-words";
import { loadVersion } from "./versions/versions";
import { type ListShape, rulesOf } from "./words/entries";

export { id as listId } from "../../platform/inputs";

export type Shaped<Row extends List = List> = Omit<Row, keyof ListShape> & ListShape;

/** A stored list, with its language and length as core has them. */
export const shaped = <Row extends List>(row: Row): Shaped<Row> => ({
  ...row,
  language: row.language as LanguageId,
  length: row.length ?? "any",
});

/** A list that has a version. */
export interface PublishedList extends Shaped {
  readonly firstDay: Day;
}

export const published = (row: List) => shaped(row) as PublishedList;

interface NewList extends ListShape {
  /** Random if left out, as a list that is reached by link needs. */
  readonly id?: string;
  readonly name: string;
  /** Default: the usual limit for each puzzle's length. */
  readonly maxGuesses?: number | null;
  readonly anyLetters?: boolean;
  readonly visibility: Visibility;
  readonly ownerId: string | null;
  readonly builtIn?: boolean;
}

/** Makes a list with no version yet. Refuses with `list-exists` if its id is taken. */
export async function createList(db: Tx, list: NewList): Promise<Shaped> {
  const id = list.id ?? randomBytes(10).toString("hex");
  const length = list.length === "any" ? null : list.length;
  const data = { ...list, id, length, maxGuesses: guessLimitOf(list.length, list.maxGuesses) };
  const [made] = await db.list.createManyAndReturn({ data, skipDuplicates: true });
  return shaped(made ?? refuse("CONFLICT", "list-exists"));
}

async function isMember(db: Tx, list: List, playerId: string | null): Promise<boolean> {
  if (playerId === null) return false;
  if (list.ownerId === playerId) return true;
  const group = groupsOfList({ id: list.id });
  return (await db.member.count({ where: { playerId, group } })) > 0;
}

/** For a pupil whose classes have all moved on from a list: the one that has taken its place. */
async function replacementOf({ db }: Platform, list: PublishedList, playerId: string | null) {
  if (list.visibility !== "private" || !playerId || list.ownerId === playerId) return null;
  const members = { some: { playerId } };
  if (await db.group.count({ where: { listId: list.id, members } })) return null;
  const past = await db.pastList.findFirst({
    where: { listId: list.id, group: { members } },
    include: { group: true },
    orderBy: { until: "desc" },
  });
  return past?.group.listId ?? null;
}

/** A published list that the player may see, even if it is retired. */
export async function findOpenList(
  { db }: Platform,
  id: string,
  playerId: string | null,
): Promise<PublishedList | null> {
  const list = await db.list.findUnique({ where: { id } });
  if (!list?.firstDay) return null;
  if (list.visibility === "private" && !(await isMember(db, list, playerId))) return null;
  return published(list);
}

function refuseIfEnded(list: PublishedList | null): asserts list {
  if (!list) refuse("NOT_FOUND", "no-such-list");
  if (list.retiredAt) refuse("NOT_FOUND", "no-such-list", { ended: list.id });
}

/** The dates, in a zone, on which a list was retired for any part of the day. They break no streak. */
export function closedDays(
  { pauses, retiredAt }: Pick<List, "pauses" | "retiredAt">,
  timeZone: string,
  now: Date,
) {
  const days = [...pauses, ...(retiredAt ? [retiredAt, now] : [])].map((it) => dayIn(timeZone, it));
  return days.flatMap((day, i) => (i % 2 === 0 ? dayRange(day, days[i + 1] ?? day) : []));
}

/** A list that the player may play. A private one is refused as if it did not exist. */
export async function openList(
  platform: Platform,
  id: string,
  playerId: string | null,
): Promise<PublishedList> {
  const list = await findOpenList(platform, id, playerId);
  refuseIfEnded(list);
  const replacedBy = await replacementOf(platform, list, playerId);
  return replacedBy ? refuse("NOT_FOUND", "no-such-list", { replacedBy }) : list;
}

/** The list whose daily the player now has in place of this one: itself, its successor, or none. */
export async function presentList(platform: Platform, id: string, playerId: string) {
  const list = await findOpenList(platform, id, playerId);
  if (!list) return null;
  return (await replacementOf(platform, list, playerId)) ?? (list.retiredAt ? null : id);
}

/** A list that the player may see, or has games of: leaving a class does not lose its record. */
export async function openPlayedList(
  platform: Platform,
  id: string,
  playerId: string | null,
): Promise<PublishedList> {
  const open = await findOpenList(platform, id, playerId);
  if (open) return open;
  const played =
    playerId &&
    (await platform.db.list.findFirst({ where: { id, games: { some: { playerId } } } }));
  return played ? published(played) : refuse("NOT_FOUND", "no-such-list");
}

/** The rules are the newest version's, since those of the list itself are its draft's. */
function summarise(list: PublishedList, newest: ListRules) {
  const { id, name, language, length, version, builtIn, firstDay } = list;
  return { id, name, language, length, ...rulesOf(newest), version, builtIn, firstDay };
}

async function findLists({ db }: Platform, where: Prisma.ListWhereInput) {
  const found = await db.list.findMany({
    where: { ...where, version: { gt: 0 } },
    orderBy: { createdAt: "asc" },
  });
  const newest = await db.listVersion.findMany({
    where: { OR: found.map(({ id, version }) => ({ listId: id, version })) },
    select: { listId: true, maxGuesses: true, anyLetters: true },
  });
  const rules = new Map(newest.map((version) => [version.listId, version]));
  const place = ({ id, builtIn }: List) =>
    builtIn ? builtInLists.findIndex((list) => list.id === id) : builtInLists.length;
  return found
    .sort((a, b) => place(a) - place(b))
    .map((list) => summarise(published(list), rules.get(list.id) ?? list));
}

const OFFERED = { visibility: "public", retiredAt: null } as const;

export function publicLists(platform: Platform) {
  return findLists(platform, OFFERED);
}

/** The public lists, any other in which the player has a game, and `also` if they may see it. */
export async function playersLists(platform: Platform, playerId: string | null, also?: string) {
  const played = playerId
    ? await platform.db.game.groupBy({ by: ["listId"], where: { playerId } })
    : [];
  const ids = played.map((game) => game.listId);
  if (also && (await findOpenList(platform, also, playerId))) ids.push(also);
  return findLists(platform, { OR: [OFFERED, { id: { in: ids } }] });
}

/** The words that are never to be answers of a list, sorted. */
export async function blockedWords(db: Tx, listId: string): Promise<string[]> {
  const blocks = await db.block.findMany({ where: { listId }, orderBy: { word: "asc" } });
  return blocks.map(({ word }) => word);
}

export async function describeList(platform: Platform, id: string, playerId: string | null) {
  const list = await findOpenList(platform, id, playerId);
  refuseIfEnded(list);
  const newest = await loadVersion(platform, id, list.version);
  const { createdAt } = await platform.db.listVersion.findFirstOrThrow({
    where: { listId: id, version: list.version },
    select: { createdAt: true },
  });
  return {
    ...summarise(list, newest),
    /** Tells this version from one that had its number before a wipe or a restore. */
    publishedAt: createdAt.toISOString(),
    /** A class has moved on to this list. The old stays open for games under way, and word books. */
    replacedBy: await replacementOf(platform, list, playerId),
    hasFourDaily: fourDailyWords(list, newest).length > 0,
    blocked: await blockedWords(platform.db, id),
  };
}
