// One person's code for a class. A pupil's opens their place on a device. A new teacher's gives them
// theirs, and a guest teacher's own moves them to another browser.
import { createHmac, randomUUID } from "node:crypto";
import { PASS_LENGTH, readInviteCode } from "@itsumoji/core/site";
import type { Member } from "../../generated/client";
import type { Context } from "../../platform/context";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { pupilCookie } from "../players";
import { findMember, lockPlayer, type OpenGroup, requireOwner, requireRunning } from "./access";
import { asNewcomer, placesHere, rememberGuest, switchGuest } from "./device";
import { newCode } from "./invite-code";
import { addFreePlaces, takePlace } from "./places";
import { nameKey } from "./shown-text";
import { notifyOfPlace } from "./signals";
import { lockGroup } from "./sql";

const PASS_MS = 30 * 60_000;

const digest = ({ config }: Platform, code: string) =>
  createHmac("sha256", config.secret)
    .update(`pass ${readInviteCode(code)}`)
    .digest("base64url");

const validPass = (platform: Platform, code: string) => ({
  OR: [
    { passHash: digest(platform, code), passUntil: { gt: platform.clock.now() } },
    { cardCode: readInviteCode(code), isTeacher: false },
  ],
});

export const findPass = (platform: Platform, db: Tx, code: string) =>
  db.member.findFirst({ where: validPass(platform, code), include: { group: true } });

/** A code that works once, for half an hour. It ends the member's last. */
async function newPass(platform: Platform, db: Tx, memberId: string) {
  const code = newCode(PASS_LENGTH);
  const passUntil = new Date(platform.clock.now().getTime() + PASS_MS);
  const { count } = await db.member.updateMany({
    where: { id: memberId },
    data: { passHash: digest(platform, code), passUntil },
  });
  if (count === 0) refuse("NOT_FOUND", "no-such-member");
  return { code, until: passUntil.toISOString() };
}

export async function issuePass(
  platform: Platform,
  group: OpenGroup,
  { memberId }: { memberId: string },
) {
  const { db } = platform;
  const { isTeacher, isFree, playerId } = await findMember(db, group.id, memberId);
  if (isTeacher && isFree) requireOwner(group);
  else if (isTeacher) {
    const isOwnGuest =
      playerId === group.viewerId &&
      (await db.player.count({ where: { id: playerId, userId: null } }));
    if (!isOwnGuest) refuse("FORBIDDEN", "no-code-for-teacher");
  }
  return newPass(platform, db, memberId);
}

/** Adds a place for another teacher, whose code `issuePass` then gives. */
export async function addTeacher(
  platform: Platform,
  group: OpenGroup,
  { nickname }: { nickname: string },
) {
  requireOwner(group);
  requireRunning(group);
  const groupId = group.id;
  const [place] = await platform.db.$transaction(async (tx) => {
    await lockGroup(tx, groupId);
    if (await tx.member.count({ where: { groupId, nameKey: nameKey(nickname) } })) {
      refuse("CONFLICT", "nickname-taken");
    }
    return addFreePlaces(tx, platform.clock.now(), groupId, [{ nickname, isTeacher: true }]);
  });
  notifyOfPlace(platform, groupId);
  return { memberId: place?.id ?? "" };
}

/** Uses a one-time code up, unless its place has changed hands since it was read. */
async function spend(platform: Platform, db: Tx, place: Member, code: string, data = {}) {
  const { count } = await db.member.updateMany({
    where: { id: place.id, playerId: place.playerId, ...validPass(platform, code) },
    data: { passHash: null, passUntil: null, ...data },
  });
  if (count === 0) refuse("NOT_FOUND", "no-such-pass");
}

/** Like the next two, it gives whether the device has changed hands. */
async function seatNewTeacher(ctx: Context, place: Member, code: string): Promise<boolean> {
  const { platform } = ctx;
  const take = async (playerId: string) => {
    await platform.db.$transaction(async (tx) => {
      await lockPlayer(tx, playerId);
      await lockGroup(tx, place.groupId);
      if (await tx.member.count({ where: { groupId: place.groupId, playerId } })) {
        refuse("CONFLICT", "already-in-class");
      }
      await spend(platform, tx, place, code);
      await takePlace(tx, place, playerId);
    });
    notifyOfPlace(platform, place.groupId, playerId);
  };
  const isPupils =
    !(await ctx.findUser()) &&
    (await placesHere(ctx)).some(({ group, isTeacher }) => group.isClass && !isTeacher);
  await (isPupils ? asNewcomer(ctx, take) : take((await ctx.ensurePlayer()).id));
  return isPupils;
}

async function moveTeacher(ctx: Context, place: Member, code: string): Promise<boolean> {
  if (await ctx.findUser()) refuse("FORBIDDEN", "sign-out-first");
  // A code that was made as a guest must not open the account that they have made since.
  const guest = await ctx.platform.db.player.count({ where: { id: place.playerId, userId: null } });
  if (guest === 0) refuse("NOT_FOUND", "no-such-pass");
  await spend(ctx.platform, ctx.platform.db, place, code);
  if ((await ctx.findPlayerId()) === place.playerId) return false;
  await switchGuest(ctx, place.playerId);
  return true;
}

async function openPlace(ctx: Context, place: Member, code: string): Promise<boolean> {
  const { platform, visit } = ctx;
  const isOwnDevice = (await ctx.findPlayerId()) === place.playerId;
  // On a shared tablet, the account may be anybody's.
  if (!isOwnDevice && (await ctx.findUser())) refuse("FORBIDDEN", "sign-out-first");
  const others = (await placesHere(ctx)).filter((it) => it.group.isClass && it.id !== place.id);
  const deviceId = isOwnDevice ? null : randomUUID();
  const deviceSince = platform.clock.now();
  await spend(platform, platform.db, place, code, { isFree: false, deviceId, deviceSince });
  notifyOfPlace(platform, place.groupId, place.playerId);
  if (!deviceId) return false;
  // A guest who is in no class may be this pupil, at home, so their own games stay in reach.
  await (others.length > 0 ? switchGuest(ctx, undefined) : rememberGuest(ctx));
  pupilCookie.write(platform, visit, [place.id, place.playerId, deviceId]);
  return others.length > 0;
}

/**
 * No count of wrong codes can refuse a right one, since a whole school shares its address and its
 * tablets. A code is long enough to need none.
 */
export async function redeemPass(ctx: Context, code: string) {
  const place = await findPass(ctx.platform, ctx.platform.db, code);
  if (!place) {
    // As a guest, this browser's tries are counted apart from those of the others at its address.
    await ctx.ensurePlayer();
    refuse("NOT_FOUND", "no-such-pass");
  }
  const redeem = !place.isTeacher ? openPlace : place.isFree ? seatNewTeacher : moveTeacher;
  const isNewPlayer = await redeem(ctx, place, code);
  return { groupId: place.groupId, nickname: place.nickname, ...(isNewPlayer && { isNewPlayer }) };
}
