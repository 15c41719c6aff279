import { type User, userOf } from "../../platform/auth";
import type { Context, Player } from "../../platform/context";
import type { Visit } from "../../platform/http/visit";
import { perHour } from "../../platform/limits";
import type { Platform } from "../../platform/platform";
import { ensurePlayer, findPlayer } from "./identity";

/** New guests an hour, for each player that an address may hold. */
const GUESTS_AN_HOUR = 20;

export function contextOf(platform: Platform, visit: Visit): Context {
  let user: Promise<User | null> | undefined;
  let found: Promise<Player | null> | undefined;
  let ensured: Promise<Player> | undefined;

  async function admit(): Promise<Player> {
    const player = await context.findPlayer();
    if (player) return player;
    // Limits are counted by player, so without this a script could shed them with its cookie.
    await platform.limits.consume(
      `new-guest ${visit.address}`,
      perHour(GUESTS_AN_HOUR * platform.config.playersPerAddress),
    );
    found = ensurePlayer(platform, visit, await context.findUser());
    return found as Promise<Player>;
  }

  async function recheck(id: string | undefined) {
    if (!id) return true;
    const now = await platform.db.player.findFirst({
      where: { OR: [{ id }, { lastGuestId: id }] },
      select: { id: true },
    });
    if (now && now.id !== id) found = ensured = Promise.resolve({ id: now.id, guest: false });
    return now !== null;
  }

  const context: Context = {
    platform,
    visit,
    findUser: () => (user ??= userOf(platform, visit)),
    findPlayer: () =>
      (found ??= context.findUser().then((who) => findPlayer(platform, visit, who))),
    findPlayerId: async () => (await context.findPlayer())?.id ?? null,
    ensurePlayer: () => (ensured ??= admit()),
    recheckPlayer: async () => recheck((await context.findPlayer())?.id),
  };
  return context;
}
