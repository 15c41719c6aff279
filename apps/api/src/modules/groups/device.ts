// Who is using a device for a class, and how it passes from one person to the next.
import type { Context } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import {
  callersPlace,
  earlierCookie,
  listsOfGroup,
  newGuest,
  notifyPlayer,
  pupilCookie,
  setGuest,
} from "../players";

/** For this long after a pupil takes their place to a device, no other can call it back. */
const LESSON_MS = 60 * 60_000;
/** As many earlier guests as fit a cookie with ease. */
const MOST_EARLIER = 20;

/** The places that this device knows. One is not `isHere` once its pupil has gone to another device. */
export async function placesHere(ctx: Context) {
  const [player, byCode] = await Promise.all([ctx.findPlayer(), callersPlace(ctx)]);
  if (!player && !byCode) return [];
  const places = await ctx.platform.db.member.findMany({
    where: { OR: [{ playerId: player?.id ?? "" }, { id: byCode?.id ?? "" }] },
    include: { group: { include: { list: true } } },
    orderBy: [{ joinedAt: "desc" }, { id: "desc" }],
  });
  return places.map((place) => {
    const deviceId = place.id === byCode?.id ? byCode.thisDevice : null;
    // An account is its own proof, on any device.
    const isHere = place.deviceId === deviceId || player?.guest === false;
    return { ...place, thisDevice: deviceId, isHere };
  });
}

/** Whether a guest has anything that a teacher's code would not give them back. */
export async function hasMoreThanClasses({ db }: Platform, id: string): Promise<boolean> {
  const places = await db.member.findMany({ where: { playerId: id }, include: { group: true } });
  if (places.some(({ isTeacher, group }) => isTeacher || !group.isClass)) return true;
  const classLists = places.map(({ groupId }) => listsOfGroup({ id: groupId }));
  const known = await db.list.findMany({ where: { OR: classLists }, select: { id: true } });
  const ties = [
    { lists: { some: {} } },
    { challenges: { some: {} } },
    { baselines: { some: {} } },
    { outsideReviews: { some: {} } },
    { wordCards: { some: { listId: { notIn: known.map((list) => list.id) } } } },
    { games: { some: { turns: { gt: 0 }, list: { AND: classLists.map((NOT) => ({ NOT })) } } } },
  ];
  return (await db.player.count({ where: { id, OR: ties } })) > 0;
}

/** Lets go of the place that a code opened here, so that its pupil's own device has it again. */
async function releasePlace(ctx: Context): Promise<void> {
  const { platform, visit } = ctx;
  const place = await callersPlace(ctx);
  pupilCookie.write(platform, visit, []);
  if (!place) return;
  await platform.db.member.updateMany({
    where: { id: place.id, deviceId: place.thisDevice },
    data: { deviceId: null, deviceSince: null },
  });
  notifyPlayer(platform, place.playerId, "groups");
}

/** Notes the device's guest, so that it returns to them when the next person hands it on. */
export async function rememberGuest(ctx: Context): Promise<void> {
  const { platform, visit } = ctx;
  const id = await ctx.findPlayerId();
  if (!id || !(await hasMoreThanClasses(platform, id))) return;
  const earlier = new Set([id, ...earlierCookie.read(platform, visit)]);
  earlierCookie.write(platform, visit, [...earlier].slice(0, MOST_EARLIER));
}

/** Gives the device to another guest, or to nobody. Whoever was there keeps all that is theirs. */
export async function switchGuest(ctx: Context, id: string | undefined): Promise<void> {
  await rememberGuest(ctx);
  await releasePlace(ctx);
  setGuest(ctx.platform, ctx.visit, id);
}

/** Does something as a new guest, who gets the device only if it succeeds. */
export async function asNewcomer(ctx: Context, work: (playerId: string) => Promise<void>) {
  if (await ctx.findUser()) refuse("FORBIDDEN", "sign-out-first");
  const { id } = await newGuest(ctx.platform, ctx.visit);
  try {
    await work(id);
  } catch (error) {
    await ctx.platform.db.player.deleteMany({ where: { id } });
    throw error;
  }
  await switchGuest(ctx, id);
}

/** The guest to whom handing on would return the device. It may be the one who has it now. */
async function earlierGuests({ platform, visit }: Context): Promise<string[]> {
  const ids = earlierCookie.read(platform, visit);
  if (ids.length === 0) return [];
  const guests = await platform.db.player.findMany({ where: { id: { in: ids }, userId: null } });
  return ids.filter((id) => guests.some((guest) => guest.id === id));
}

/** Who is using the device in its classes, and whether handing it on would lose anything. */
export async function describeDevice(ctx: Context) {
  const [places, player] = [await placesHere(ctx), await ctx.findPlayer()];
  const inClasses = places.filter(({ group }) => group.isClass);
  const isDropped =
    inClasses.length > 0 && player?.guest && player.id !== (await earlierGuests(ctx))[0];
  return {
    places: inClasses.map(({ groupId, group, nickname, isTeacher, isHere }) => ({
      groupId,
      name: group.name,
      list: group.listId,
      nickname,
      isTeacher,
      isHere,
    })),
    losesMore: !!isDropped && (await hasMoreThanClasses(ctx.platform, player.id)),
  };
}

/** Readies a guest's device for the next person. The pupil's places stay, and a code reopens them. */
export async function handOn(ctx: Context): Promise<void> {
  const { platform, visit } = ctx;
  if (await ctx.findUser()) refuse("FORBIDDEN", "sign-out-first");
  const [next, ...rest] = await earlierGuests(ctx);
  const playerId = await ctx.findPlayerId();
  if (playerId && playerId !== next) {
    // Nobody could give an owner their group back.
    const owned = await platform.db.group.count({ where: { ownerId: playerId } });
    if (owned > 0) refuse("CONFLICT", "owns-a-group");
  }
  await releasePlace(ctx);
  earlierCookie.write(platform, visit, rest);
  setGuest(platform, visit, next);
}

/** For a pupil who is back at a device that they had moved on from. */
export async function resumePlace(ctx: Context, groupId: string): Promise<void> {
  const { db, clock } = ctx.platform;
  const place =
    (await placesHere(ctx)).find((it) => it.groupId === groupId) ??
    refuse("NOT_FOUND", "no-such-group");
  if (place.isHere) return;
  const now = clock.now();
  const lessonAgo = new Date(now.getTime() - LESSON_MS);
  const isRecent = place.deviceSince && place.deviceSince > lessonAgo;
  const round = { mode: "live", endedAt: null, closesAt: { gt: now } } as const;
  // A round that its host never ended must not keep a pupil from their homework.
  const seat = { memberId: place.id, round, takenAt: { gt: lessonAgo } };
  if (isRecent || (await db.seat.count({ where: seat }))) {
    refuse("CONFLICT", "place-in-use");
  }
  await db.member.updateMany({
    where: { id: place.id, deviceId: place.deviceId },
    data: { deviceId: place.thisDevice, deviceSince: now },
  });
  notifyPlayer(ctx.platform, place.playerId, "groups");
}
