// A place is a name in a class, with its results. While nobody's guest or account has it, a stand-in
// player holds its games, so that every table and report reads it like any other member.

import { randomUUID } from "node:crypto";
import { FOUR_BOARD_KINDS } from "@itsumoji/core/game";
import type { Member, Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { pagesOf } from "../../platform/database/pages";
import { refuse } from "../../platform/refusal";
import { listsOfGroup, recount } from "../players";
import { QUOTAS } from "./quotas";
import { nameKey } from "./shown-text";

/** The event loop waits while Prisma builds an insert. */
const PLACES_AT_ONCE = 25;

const NO_DEVICE = { deviceId: null, deviceSince: null, passHash: null, passUntil: null };

export async function requireRoomInGroup(tx: Tx, groupId: string, more: number): Promise<void> {
  if ((await tx.member.count({ where: { groupId } })) + more > QUOTAS.members) {
    refuse("CONFLICT", "group-full", { limit: QUOTAS.members });
  }
}

export async function requireRoomForGroup(tx: Tx, playerId: string): Promise<void> {
  const running = { playerId, group: { archivedAt: null } };
  if ((await tx.member.count({ where: running })) >= QUOTAS.groups) {
    refuse("CONFLICT", "too-many-groups", { limit: QUOTAS.groups });
  }
}

type NewPlace = Pick<Member, "nickname"> & Partial<Pick<Member, "rosterNumber" | "isTeacher">>;

/** Adds places that nobody has yet. The caller holds the group's lock. */
export async function addFreePlaces(tx: Tx, now: Date, groupId: string, places: NewPlace[]) {
  await requireRoomInGroup(tx, groupId, places.length);
  const data = places.map((place) => ({
    ...place,
    groupId,
    playerId: randomUUID(),
    nameKey: nameKey(place.nickname),
    namedByOwner: true,
    standIn: true,
    isFree: true,
    joinedAt: now,
  }));
  const added = [];
  for (const page of pagesOf(data, PLACES_AT_ONCE)) {
    await tx.player.createMany({ data: page.map((it) => ({ id: it.playerId, createdAt: now })) });
    added.push(...(await tx.member.createManyAndReturn({ data: page, select: { id: true } })));
  }
  return added;
}

/** The teacher's lists that a member knows through this group and no other. */
export const listsOnlyOf = ({ groupId, playerId }: Member): Prisma.ListWhereInput => {
  const group = { id: { not: groupId }, members: { some: { playerId } } };
  return {
    ...listsOfGroup({ id: groupId }),
    visibility: "private",
    NOT: [listsOfGroup(group), { ownerId: playerId }],
  };
};

/** A member's games of the group's rounds and of these lists. */
export async function classGames(
  tx: Tx,
  place: Member,
  list = listsOnlyOf(place),
): Promise<Prisma.GameWhereInput> {
  const rounds = await tx.round.findMany({
    where: { groupId: place.groupId },
    select: { id: true },
  });
  return {
    playerId: place.playerId,
    OR: [
      { roundId: { in: rounds.map(({ id }) => id) } },
      { kind: { in: ["daily", "archive", "practice", ...FOUR_BOARD_KINDS] }, list },
    ],
  };
}

/** Gives a player a stand-in's games, and deletes the stand-in, with any place that it still has. */
export async function absorbStandIn(tx: Tx, standInId: string, playerId: string): Promise<void> {
  // So that the missed words reach this player's word book.
  await tx.collectedLoss.deleteMany({ where: { game: { playerId: standInId } } });
  await recount(tx, playerId, standInId);
  await tx.game.updateMany({ where: { playerId: standInId }, data: { playerId } });
  await tx.player.delete({ where: { id: standInId } });
}

/** Gives a free place, with what has been played in it, to a player. */
export async function takePlace(tx: Tx, place: Member, playerId: string): Promise<void> {
  await requireRoomForGroup(tx, playerId);
  const data = { playerId, standIn: false, isFree: false, ...NO_DEVICE };
  await tx.member.update({ where: { id: place.id }, data });
  await absorbStandIn(tx, place.playerId, playerId);
}

/**
 * Parts a place from its player, and keeps its results. Games of a public list stay with a player
 * who is not being erased, since their streak rests on them.
 */
export async function vacatePlace(
  tx: Tx,
  place: Member,
  { isFree = false, isErased = false } = {},
): Promise<void> {
  const { id: playerId } = await tx.player.create({ data: {}, select: { id: true } });
  const data = { playerId, standIn: true, isFree, cardCode: null, ...NO_DEVICE };
  await tx.member.update({ where: { id: place.id }, data });
  if (place.standIn) return absorbStandIn(tx, place.playerId, playerId);
  const games = await classGames(tx, place);
  await tx.game.updateMany({ where: games, data: { playerId } });
  if (!isErased) return;
  const onPublicLists = {
    ...listsOfGroup({ id: place.groupId }),
    visibility: { not: "private" },
  } as const;
  await tx.game.updateMany({
    where: { ...(await classGames(tx, place, onPublicLists)), createdAt: { gte: place.joinedAt } },
    data: { playerId },
  });
}

/** Deletes places. A stand-in goes with its place, and anyone else keeps their games. */
export async function deletePlaces(tx: Tx, where: Prisma.MemberWhereInput): Promise<void> {
  const standIn = { userId: null, memberships: { some: { ...where, standIn: true } } };
  await tx.player.deleteMany({ where: standIn });
  await tx.member.deleteMany({ where });
}
