import type { User } from "../../platform/auth";
import type { Player } from "../../platform/context";
import type { Visit } from "../../platform/http/visit";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { apartCookie, guestCookie } from "./cookies";
import { mergeGuest } from "./merge";
import { guestsOf } from "./sql";

/** New guests an hour, for each player that an address may hold. */
const GUESTS_AN_HOUR = 20;

export async function playerOfUser(platform: Platform, user: User): Promise<Player> {
  const { db, clock } = platform;
  if (user.playerId) return { id: user.playerId, guest: false };
  const data = { userId: user.id, name: user.name, createdAt: clock.now() };
  await db.player.createMany({ data, skipDuplicates: true });
  const { id } = await db.player.findUniqueOrThrow({ where: { userId: user.id } });
  return { id, guest: false };
}

/** The guest of this browser's cookie, also while an account is signed in. */
export async function findGuest(platform: Platform, visit: Visit): Promise<Player | null> {
  const [id] = guestCookie.read(platform, visit);
  const guest = id && (await guestsOf(platform)(id));
  return guest ? { ...guest, guest: true } : null;
}

/** Others rely on a guest who is in a group or owns a list, so they join no account unasked. */
async function isReliedOn({ db }: Platform, id: string): Promise<boolean> {
  const ties = [{ memberships: { some: {} } }, { lists: { some: {} } }];
  return (await db.player.count({ where: { id, OR: ties } })) > 0;
}

/**
 * The caller's player, if any. A guest who turns out to be signed in is merged or set aside here,
 * so that no client can forget to ask. One who is set aside keeps their cookie, which holds again
 * once the session is over.
 */
export async function findPlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player | null> {
  const [apart] = apartCookie.read(platform, visit);
  if (!user) {
    if (apart === "set-aside") apartCookie.write(platform, visit, []);
    return findGuest(platform, visit);
  }
  const player = await playerOfUser(platform, user);
  const [guestId] = guestCookie.read(platform, visit);
  if (!guestId || apart) return player;
  if (await isReliedOn(platform, guestId)) {
    apartCookie.write(platform, visit, ["set-aside"]);
  } else {
    await mergeGuest(platform, { guestId, playerId: player.id });
    guestCookie.write(platform, visit, []);
  }
  return player;
}

/** A guest whom no browser knows yet. */
export async function newGuest(platform: Platform, visit: Visit): Promise<Player> {
  const { db, clock, limits, config } = platform;
  // Limits are counted by player, so without this a script could shed them with its cookie.
  const limit = perHour(GUESTS_AN_HOUR * config.playersPerAddress);
  await limits.consume(`new-guest ${visit.address}`, limit);
  const { id } = await db.player.create({ data: { createdAt: clock.now() }, select: { id: true } });
  return { id, guest: true };
}

/** Makes the browser this guest's, or nobody's. */
export function setGuest(platform: Platform, visit: Visit, id: string | undefined): void {
  guestCookie.write(platform, visit, id ? [id] : []);
  apartCookie.write(platform, visit, []);
}

/** The caller's player, who is a new guest if they were nobody. */
export async function ensurePlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player> {
  const found = await findPlayer(platform, visit, user);
  if (found) return found;
  const guest = await newGuest(platform, visit);
  setGuest(platform, visit, guest.id);
  return guest;
}

/** Follows a write that found no row. If that is because of a merge, the refusal has it run again. */
export async function requirePlayer({ db }: Platform, id: string): Promise<void> {
  if ((await db.player.count({ where: { id } })) === 0) refuse("UNAUTHORIZED", "no-player");
}
