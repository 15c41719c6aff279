import { type User, userOf } from "../../platform/auth";
import type { Context, Player } from "../../platform/context";
import type { Visit } from "../../platform/http/visit";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { ensurePlayer, findPlayer } from "./identity";
import { isAboutClass, placeByCode } from "./pupil";

export function contextOf(platform: Platform, visit: Visit): Context {
  let user: Promise<User | null> | undefined;
  let found: Promise<Player | null> | undefined;
  let ensured: Promise<Player> | undefined;
  let place: ReturnType<typeof placeByCode> | undefined;

  async function admit(): Promise<Player> {
    const player = await context.findPlayer();
    if (player) return player;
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

  const asPupil = (pupil: Player): Context => ({
    ...context,
    findPlayer: async () => pupil,
    findPlayerId: async () => pupil.id,
    ensurePlayer: async () => pupil,
    recheckPlayer: async () => (await platform.db.player.count({ where: { id: pupil.id } })) > 0,
  });

  async function about(procedure: string, input: unknown): Promise<Context> {
    if (await context.findUser()) return context;
    place ??= placeByCode(platform, visit);
    const byCode = await place;
    if (byCode && (await isAboutClass(platform.db, byCode, procedure, input))) {
      if (!byCode.isHere) refuse("NOT_FOUND", "place-elsewhere");
      return asPupil({ id: byCode.playerId, guest: true });
    }
    // Whoever finds a tablet that a pupil has moved on from must not play in their name.
    const { id: playerId = "", elsewhere = [] } = (await context.findPlayer()) ?? {};
    for (const groupId of elsewhere) {
      if (await isAboutClass(platform.db, { playerId, groupId }, procedure, input)) {
        refuse("NOT_FOUND", "place-elsewhere");
      }
    }
    return context;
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
    about,
  };
  return context;
}

/** The place that a code has opened on the caller's device. An account that is signed in hides it. */
export const callersPlace = async (ctx: Context) =>
  (await ctx.findUser()) ? null : placeByCode(ctx.platform, ctx.visit);
