import { LONG, type Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { untilWon } from "../../platform/races";
import { refuse } from "../../platform/refusal";
import { announcerOf, releaseGroups } from "../groups";
import { notifyPlayer } from "../players";
import { lockAdmins } from "./sql";

/** Work that is to be stored with the deletion, or not at all. */
type Before = (tx: Tx) => Promise<void>;

/**
 * Deletes the user, and through the schema's cascades all that is theirs. What others rely on,
 * such as a published list or the audit log, stays and names nobody.
 */
export async function eraseAccount(platform: Platform, userId: string, before?: Before) {
  const player = await platform.db.player.findUnique({ where: { userId }, select: { id: true } });
  const announce = player && (await announcerOf(platform, player.id));
  const outcome = await untilWon(() =>
    platform.db.$transaction(async (tx) => {
      const admins = await lockAdmins(tx);
      if (admins.length === 1 && admins[0]?.id === userId) return "last-admin";

      await before?.(tx);
      if (player) await releaseGroups(tx, player.id);
      await tx.verification.deleteMany({ where: { value: { contains: userId } } });
      await tx.user.deleteMany({ where: { id: userId } });
      return "erased";
    }, LONG),
  );
  if (outcome === "erased" && player) {
    notifyPlayer(platform, player.id, "account");
    announce?.();
  }
  return outcome;
}

export async function eraseGuest(platform: Platform, playerId: string, before?: Before) {
  const announce = await announcerOf(platform, playerId);
  await untilWon(() =>
    platform.db.$transaction(async (tx) => {
      await before?.(tx);
      await releaseGroups(tx, playerId);
      const { count } = await tx.player.deleteMany({ where: { id: playerId, userId: null } });
      // Signing in has just moved everything to an account, so it must not be called erased.
      if (count === 0 && (await tx.player.count({ where: { lastGuestId: playerId } }))) {
        refuse("FORBIDDEN", "not-a-guest");
      }
    }, LONG),
  );
  notifyPlayer(platform, playerId, "account");
  announce();
}
