// The guest who is in a browser when someone signs in there, and whether they join the account.
import type { User } from "../../platform/auth";
import type { Visit } from "../../platform/http/visit";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { hasMoreThanClasses, settleSharedClasses } from "../groups";
import {
  apartCookie,
  findGuest,
  mergeGuest,
  placeByCode,
  playerOfUser,
  pupilCookie,
  setGuest,
} from "../players";

/** The browser's own guest, and the pupil whose code was entered here. Either may be missing. */
async function whoIsHere(platform: Platform, visit: Visit) {
  const [guest, place] = await Promise.all([
    findGuest(platform, visit),
    placeByCode(platform, visit),
  ]);
  // A code opens one class, so it can bring only a guest who has nothing else.
  const ofThisClass = { userId: null, memberships: { every: { id: place?.id } } };
  const isWhole =
    !!place?.isHere &&
    (await platform.db.player.count({ where: { id: place.playerId, ...ofThisClass } })) > 0 &&
    !(await hasMoreThanClasses(platform, place.playerId));
  return {
    // A pupil who has moved on to another device is not whoever signs in at this one.
    guest: guest && { id: guest.id, canJoin: !guest.elsewhere?.length },
    pupil: place?.isHere ? { id: place.playerId, memberId: place.id, canJoin: isWhole } : null,
  };
}

/** What the sign-in form, and then the account page, say of who is here. Null if nobody is. */
export async function describeGuest(platform: Platform, visit: Visit) {
  const { db } = platform;
  const { guest, pupil } = await whoIsHere(platform, visit);
  if (!guest && !pupil) return null;
  const joining = [guest, pupil].flatMap((it) => (it?.canJoin ? it.id : []));
  const [games, words, places, lists] = await Promise.all([
    db.game.count({ where: { playerId: { in: joining }, turns: { gt: 0 } } }),
    db.wordCard.count({ where: { playerId: { in: joining } } }),
    db.member.findMany({
      where: { OR: [{ playerId: guest?.id ?? "" }, { id: pupil?.memberId ?? "" }] },
      select: { nickname: true, playerId: true, group: { select: { name: true } } },
      orderBy: { joinedAt: "desc" },
    }),
    db.list.count({ where: { ownerId: guest?.id ?? "" } }),
  ]);
  return {
    games,
    /** In the word book. A learner may have those and no game. */
    words,
    lists,
    places: places.map(({ nickname, playerId, group }) => ({
      nickname,
      group: group.name,
      canJoin: joining.includes(playerId),
    })),
    canJoin: joining.length > 0,
    /** The browser has a guest of its own, with data to export or delete. */
    isOwn: guest !== null,
    /** The person at the form has chosen to leave them out of the account. */
    isLeftOut: apartCookie.read(platform, visit)[0] === "chosen",
  };
}

/** Gives the account whoever is here. False if there was nobody to bring. */
async function bringGuest(platform: Platform, visit: Visit, playerId: string): Promise<boolean> {
  const { guest, pupil } = await whoIsHere(platform, visit);
  const merge = (guestId: string) =>
    mergeGuest(platform, { guestId, playerId }, (tx) => settleSharedClasses(tx, guestId, playerId));
  if (pupil?.canJoin) {
    await merge(pupil.id);
    pupilCookie.write(platform, visit, []);
  }
  if (guest?.canJoin) {
    await merge(guest.id);
    setGuest(platform, visit, undefined);
  }
  return !!(pupil?.canJoin || guest?.canJoin);
}

export async function claimGuest(platform: Platform, visit: Visit, playerId: string) {
  if (!(await bringGuest(platform, visit, playerId))) refuse("NOT_FOUND", "no-guest-here");
}

export function leaveGuestOut(platform: Platform, visit: Visit, isLeftOut: boolean): void {
  apartCookie.write(platform, visit, isLeftOut ? ["chosen"] : []);
}

/** A guest who makes an account becomes it, with their groups and lists, unless they chose otherwise. */
export async function becomeAccount(platform: Platform, visit: Visit, user: User): Promise<void> {
  const player = await playerOfUser(platform, user);
  if (apartCookie.read(platform, visit)[0] !== "chosen")
    await bringGuest(platform, visit, player.id);
}
