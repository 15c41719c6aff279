import { createHmac, timingSafeEqual } from "node:crypto";
import type { User } from "../../platform/auth";
import type { Player } from "../../platform/context";
import { lookUp } from "../../platform/database/gather";
import type { Visit } from "../../platform/http/visit";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { DAY_SECONDS, KEPT_DAYS } from "../../platform/retention";
import { notifyPlayer } from "./live";
import { mergeGuest } from "./merge";

const GUEST_COOKIE = "itsumoji.guest";
const GUEST_SECONDS = KEPT_DAYS.guestCookie * DAY_SECONDS;

function signed({ config }: Platform, id: string): string {
  return `${id}.${createHmac("sha256", config.secret).update(`guest ${id}`).digest("base64url")}`;
}

function guestIdOf(platform: Platform, visit: Visit): string | undefined {
  const cookie = visit.cookie(GUEST_COOKIE);
  if (!cookie) return undefined;
  const [id = ""] = cookie.split(".");
  const [given, expected] = [Buffer.from(cookie), Buffer.from(signed(platform, id))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? id : undefined;
}

/** Gives a guest the cookie's full life again, so that one who keeps playing is never forgotten. */
export function renewGuestCookie(platform: Platform, visit: Visit, player: Player): void {
  if (!player.guest) return;
  visit.setCookie(GUEST_COOKIE, signed(platform, player.id), { maxAge: GUEST_SECONDS });
}

export const forgetGuestCookie = (visit: Visit) => visit.clearCookie(GUEST_COOKIE);

const guestsOf = perPlatform(({ sql }) =>
  lookUp(
    (ids) =>
      sql<{ id: string }>`SELECT id FROM "Player" WHERE id = ANY(${ids}) AND "userId" IS NULL`,
    (guest) => guest.id,
  ),
);

async function playerOfUser(platform: Platform, user: User): Promise<Player> {
  const { db, clock } = platform;
  if (user.playerId) return { id: user.playerId, guest: false };
  const data = { userId: user.id, name: user.name, createdAt: clock.now() };
  await db.player.createMany({ data, skipDuplicates: true });
  const { id } = await db.player.findUniqueOrThrow({ where: { userId: user.id } });
  return { id, guest: false };
}

/**
 * The caller's player, if any. A guest who turns out to be signed in is merged here, so no client
 * can forget to ask. The guest's id is deleted with that, and its cookie is worthless from then on.
 */
export async function findPlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player | null> {
  const guestId = guestIdOf(platform, visit);
  if (user) {
    const player = await playerOfUser(platform, user);
    if (guestId && (await mergeGuest(platform, { guestId, playerId: player.id }))) {
      notifyPlayer(platform, player.id, "games");
      notifyPlayer(platform, guestId, "account");
    }
    if (visit.cookie(GUEST_COOKIE)) visit.clearCookie(GUEST_COOKIE);
    return player;
  }
  if (!guestId) return null;
  const guest = await guestsOf(platform)(guestId);
  return guest ? { id: guest.id, guest: true } : null;
}

/** The caller's player, who is a new guest if they were nobody. */
export async function ensurePlayer(
  platform: Platform,
  visit: Visit,
  user: User | null,
): Promise<Player> {
  const found = await findPlayer(platform, visit, user);
  if (found) return found;
  const { id } = await platform.db.player.create({
    data: { createdAt: platform.clock.now() },
    select: { id: true },
  });
  const guest = { id, guest: true };
  renewGuestCookie(platform, visit, guest);
  return guest;
}

/** Follows a write that found no row. If that is because of a merge, the refusal has it run again. */
export async function requirePlayer({ db }: Platform, id: string): Promise<void> {
  if ((await db.player.count({ where: { id } })) === 0) refuse("UNAUTHORIZED", "no-player");
}
