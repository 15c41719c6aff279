import { createHash } from "node:crypto";
import { readInviteCode } from "@itsumoji/core/site";
import type { Group } from "../../generated/client";
import type { Context } from "../../platform/context";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { lockPlayer, requireRunning } from "./access";
import { asNewcomer, placesHere } from "./device";
import { findPass } from "./passes";
import { requireRoomForGroup, requireRoomInGroup, takePlace } from "./places";
import { nameKey } from "./shown-text";
import { notifyOfPlace } from "./signals";
import { lockGroup } from "./sql";

/** How a group remembers a removed player's id or name, without keeping either. */
export const barOn = (groupId: string, idOrName: string) =>
  createHash("sha256").update(`${groupId} ${idOrName}`).digest("base64url").slice(0, 16);

interface Newcomer {
  readonly groupId: string;
  readonly playerId: string;
  readonly nickname: string;
  readonly isTeacher?: boolean;
}

/** The caller holds the player's lock, and the group's unless it is new. */
export async function addMember(tx: Tx, now: Date, newcomer: Newcomer): Promise<void> {
  await requireRoomForGroup(tx, newcomer.playerId);
  await requireRoomInGroup(tx, newcomer.groupId, 1);
  const { count } = await tx.member.createMany({
    data: { ...newcomer, nameKey: nameKey(newcomer.nickname), joinedAt: now },
    skipDuplicates: true,
  });
  if (count === 0) refuse("CONFLICT", "nickname-taken");
}

async function findInvited(db: Tx, code: string): Promise<Group> {
  const group = await db.group.findUnique({ where: { inviteCode: readInviteCode(code) } });
  return group ?? refuse("NOT_FOUND", "no-such-invite");
}

/** All that a group's code, or one person's, tells someone who has not yet used it. */
export async function describeInvite(ctx: Context, code: string) {
  const { db } = ctx.platform;
  const pass = await findPass(ctx.platform, db, code);
  const group = pass?.group ?? (await findInvited(db, code));
  const here = await placesHere(ctx);
  const joined = here.find((place) => place.groupId === group.id && place.isHere);
  if (!joined && !pass) requireRunning(group);
  const free =
    group.hasRoster && !pass
      ? await db.member.findMany({
          where: { groupId: group.id, isFree: true, isTeacher: false },
          orderBy: { rosterNumber: "asc" },
        })
      : null;
  return {
    name: group.name,
    isClass: group.isClass,
    joined: joined ? { groupId: group.id, nickname: joined.nickname } : null,
    /** With a roster, the names that can be taken. */
    freeNames: free?.map(({ nickname }) => nickname),
    /** Whom the code is for, if it is one person's. */
    passFor: pass ? { nickname: pass.nickname, isTeacher: pass.isTeacher } : undefined,
    /** Who was last using this device in a class. */
    lastHere: here.find((place) => place.group.isClass)?.nickname,
  };
}

interface Joining {
  readonly code: string;
  readonly nickname: string;
  /** Whether this is the person who is already in a class on this device. By default their name tells. */
  readonly isSamePerson?: boolean;
}

async function admit(platform: Platform, playerId: string, { code, nickname }: Joining) {
  const groupId = await platform.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await lockGroup(tx, (await findInvited(tx, code)).id);
    // Read again under the lock: the link may have been renewed meanwhile.
    const group = await findInvited(tx, code);
    const groupId = group.id;
    if (await tx.member.count({ where: { groupId, playerId } })) return groupId;
    requireRunning(group);
    const key = nameKey(nickname);
    if ([playerId, key].some((it) => group.barred.includes(barOn(groupId, it)))) {
      refuse("FORBIDDEN", "removed-from-class");
    }
    const place = await tx.member.findFirst({ where: { groupId, nameKey: key } });
    if (place?.isFree && !place.isTeacher) await takePlace(tx, place, playerId);
    else if (place) refuse("CONFLICT", "nickname-taken");
    else if (group.hasRoster) refuse("NOT_FOUND", "not-on-roster");
    else await addMember(tx, platform.clock.now(), { groupId, playerId, nickname });
    return groupId;
  });
  notifyOfPlace(platform, groupId, playerId);
}

/**
 * The same person's joining again changes nothing. On a device that someone else has used for a
 * class, the newcomer becomes a new guest, and so starts with none of that person's games.
 */
export async function joinGroup(
  ctx: Context,
  joining: Joining,
): Promise<{ groupId: string; isNewPlayer?: true }> {
  const group = await findInvited(ctx.platform.db, joining.code);
  const { id: groupId, isClass } = group;
  const here = await placesHere(ctx);
  const own = here.find((place) => place.groupId === groupId);
  const isSignedIn = (await ctx.findUser()) !== null;
  const names = here.flatMap((place) =>
    place.group.isClass && !(isSignedIn && place.isTeacher) ? place.nameKey : [],
  );
  const seemsSame = !isClass || names.length === 0 || names.includes(nameKey(joining.nickname));
  // A removed pupil's name has left the roster, so whoever picks one on their tablet is another.
  const player = await ctx.findPlayer();
  const wasRemoved =
    group.hasRoster && player?.guest && !own && group.barred.includes(barOn(groupId, player.id));
  if ((joining.isSamePerson ?? seemsSame) && own?.isHere !== false && !wasRemoved) {
    if (!own) await admit(ctx.platform, (await ctx.ensurePlayer()).id, joining);
    return { groupId };
  }
  await asNewcomer(ctx, (playerId) => admit(ctx.platform, playerId, joining));
  return { groupId, isNewPlayer: true };
}
