// A pupil's place in a class is their membership, with their games and word cards of its lists. A
// code moves that, and nothing else of theirs, to the guest on another device. So no code is ever
// a way to act as the pupil's own player, let alone their account.
import { createHmac } from "node:crypto";
import { PASS_LENGTH } from "@itsumoji/core/site";
import type { Member } from "../../generated/client";
import type { Player } from "../../platform/context";
import type { Tx } from "../../platform/database/database";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyPlayer, recount } from "../players";
import { type Caller, isClass, lockGroup, lockPlayer, openOwnGroup } from "./access";
import { newCode, readInviteCode } from "./invite-code";
import { QUOTAS } from "./quotas";

const PASS_MS = 30 * 60_000;
/** A whole class may share the address, and slip. */
const WRONG_CODES_AN_ADDRESS = perHour(200);

const digest = ({ config }: Platform, code: string) =>
  createHmac("sha256", config.secret)
    .update(`pass ${readInviteCode(code)}`)
    .digest("base64url");

async function moveRecord(tx: Tx, { groupId, playerId: from }: Member, to: string) {
  const lists = await tx.list.findMany({
    where: {
      visibility: "private",
      OR: [{ groups: { some: { id: groupId } } }, { pastGroups: { some: { groupId } } }],
    },
    select: { id: true },
  });
  const listIds = lists.map(({ id }) => id);
  await tx.$executeRaw`
    UPDATE "Game" g SET "playerId" = ${to}, counts = CASE WHEN NOT EXISTS (
      SELECT FROM "Game" twin WHERE twin."playerId" = ${to} AND twin.counts
        AND (twin.kind, twin."listId") = (g.kind, g."listId")
        AND (twin.day = g.day OR (twin."roundId", twin.position) = (g."roundId", g.position))
    ) THEN counts END
    WHERE "playerId" = ${from} AND CASE WHEN kind = 'round'
      THEN "roundId" IN (SELECT id FROM "Round" WHERE "groupId" = ${groupId})
      ELSE "listId" = ANY(${listIds}) END`;
  await recount(tx, to);
  await tx.$executeRaw`
    UPDATE "WordCard" c SET "playerId" = ${to}
    WHERE "playerId" = ${from} AND "listId" = ANY(${listIds}) AND NOT EXISTS (
      SELECT FROM "WordCard" WHERE "playerId" = ${to} AND (language, word) = (c.language, c.word))`;
}

/** False if the place has moved meanwhile, or the player has another in the group. */
async function movePlace(tx: Tx, place: Member, to: string): Promise<boolean> {
  const { id, groupId, playerId: from } = place;
  if (from === to) return true;
  for (const playerId of [from, to].sort()) await lockPlayer(tx, playerId);
  await lockGroup(tx, groupId);
  if (await tx.member.count({ where: { groupId, playerId: to } })) return false;
  const homeId = place.homeId ?? from;
  const { count } = await tx.member.updateMany({
    where: { id, playerId: from },
    data: { playerId: to, homeId: homeId === to ? null : homeId },
  });
  if (count > 0) await moveRecord(tx, place, to);
  return count > 0;
}

/** Sends back those of these places that are away from their own player. Gives who is affected. */
export async function sendHome(tx: Tx, where: Partial<Member> | { OR: Partial<Member>[] }) {
  const affected: string[] = [];
  for (const place of await tx.member.findMany({ where, orderBy: { groupId: "asc" } })) {
    if (place.homeId && (await movePlace(tx, place, place.homeId))) {
      affected.push(place.playerId, place.homeId);
    }
  }
  return affected;
}

function notifyAll(platform: Platform, playerIds: readonly string[]): void {
  for (const id of playerIds) notifyPlayer(platform, id, "games");
}

/** A code that works once, for half an hour. It ends the pupil's last. */
export async function issuePass(platform: Platform, caller: Caller, memberId: string) {
  const group = await openOwnGroup(platform, caller);
  if (!isClass(group)) refuse("BAD_REQUEST", "not-a-class");
  const code = newCode(PASS_LENGTH);
  const passUntil = new Date(platform.clock.now().getTime() + PASS_MS);
  const { count } = await platform.db.member.updateMany({
    where: { id: memberId, groupId: group.id, playerId: { not: group.ownerId } },
    data: { passHash: digest(platform, code), passUntil },
  });
  if (count === 0) refuse("NOT_FOUND", "no-such-member");
  return { code, until: passUntil.toISOString() };
}

export async function redeemPass(
  platform: Platform,
  { id: playerId, guest, address }: Player & { readonly address: string },
  code: string,
) {
  const { db, clock, limits } = platform;
  const tries = `pass ${address}`;
  await limits.consume(tries, WRONG_CODES_AN_ADDRESS);
  const place = await db.$transaction(async (tx) => {
    const pass = { passHash: digest(platform, code), passUntil: { gt: clock.now() } };
    const where = { ...pass, group: { ownerId: { not: playerId } } };
    const found = (await tx.member.findFirst({ where })) ?? refuse("NOT_FOUND", "no-such-pass");
    const isOwn = [found.playerId, found.homeId].includes(playerId);
    // On a shared tablet, the account may be anybody's.
    if (!guest && !isOwn) refuse("FORBIDDEN", "sign-out-first");
    if (!isOwn && (await tx.member.count({ where: { playerId } })) >= QUOTAS.groups) {
      refuse("CONFLICT", "too-many-groups", { limit: QUOTAS.groups });
    }
    const isMoved = await movePlace(tx, found, playerId);
    const spent = await tx.member.updateMany({
      where: { id: found.id, ...pass },
      data: { passHash: null, passUntil: null },
    });
    if (spent.count === 0) refuse("NOT_FOUND", "no-such-pass");
    return isMoved ? found : refuse("CONFLICT", "device-in-use");
  });
  await limits.refund(tries);
  notifyAll(platform, [place.playerId, playerId]);
  return { groupId: place.groupId, nickname: place.nickname };
}

/** The classes in which a code has taken this player's place to another device. */
export async function placesAway({ db }: Platform, homeId: string | null) {
  if (!homeId) return [];
  const places = await db.member.findMany({
    where: { homeId, group: { members: { none: { playerId: homeId } } } },
    include: { group: true },
  });
  return places.map(({ group, nickname }) => ({ groupId: group.id, name: group.name, nickname }));
}

export async function bringBack(platform: Platform, homeId: string, groupId: string) {
  notifyAll(platform, await platform.db.$transaction((tx) => sendHome(tx, { homeId, groupId })));
}

/**
 * Readies a guest's device for the next pupil. A place that a code brought goes back, and any
 * other stays in its class until the teacher gives a code for it.
 */
export async function clearDevice(platform: Platform, { id: playerId, guest }: Player) {
  const { db } = platform;
  if (!guest) refuse("FORBIDDEN", "sign-out-first");
  // No code could give a teacher their class back.
  if (await db.group.count({ where: { ownerId: playerId } })) refuse("CONFLICT", "owns-a-group");
  notifyAll(platform, await db.$transaction((tx) => sendHome(tx, { playerId })));
}
