import { ensurePlayer, findPlayer, type Player } from "../modules/players";
import { type User, userOf } from "./auth";
import type { Visit } from "./http/visit";
import { perHour } from "./limits";
import type { Platform } from "./platform";

/** New guests an hour, for each player that an address may hold. */
const GUESTS_AN_HOUR = 20;

/** Who is calling. Each question reaches the database once, however many calls are batched. */
export interface Context {
  readonly platform: Platform;
  readonly visit: Visit;
  findUser(): Promise<User | null>;
  findPlayer(): Promise<Player | null>;
  findPlayerId(): Promise<string | null>;
  /** Makes a guest, and sets its cookie, if the caller is nobody yet. */
  ensurePlayer(): Promise<Player>;
}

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

  const context: Context = {
    platform,
    visit,
    findUser: () => (user ??= userOf(platform, visit)),
    findPlayer: () =>
      (found ??= context.findUser().then((who) => findPlayer(platform, visit, who))),
    findPlayerId: async () => (await context.findPlayer())?.id ?? null,
    ensurePlayer: () => (ensured ??= admit()),
  };
  return context;
}
