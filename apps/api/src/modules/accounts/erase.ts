import type { Platform } from "../../platform/platform";
import { notifyPlayer } from "../players";

/** Ten years of games go in one statement, which may outlast Prisma's five seconds. */
const TRANSACTION = { timeout: 60_000 };

/**
 * Deletes the user, and through the schema's cascades all that is theirs. What others rely on,
 * such as a published list or the audit log, stays and names nobody.
 */
export async function eraseAccount(platform: Platform, userId: string) {
  const player = await platform.db.player.findUnique({ where: { userId }, select: { id: true } });
  const outcome = await platform.db.$transaction(async (tx) => {
    // The lock makes two admins who leave at the same moment take turns.
    const admins = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "User" WHERE role = 'admin' ORDER BY id FOR UPDATE`;
    const isAdmin = admins.some(({ id }) => id === userId);
    if (isAdmin && admins.length === 1) return "last-admin";

    // A teacher's own list would be open to nobody. An admin's belongs to the site.
    if (!isAdmin) await tx.list.deleteMany({ where: { owner: { userId }, visibility: "private" } });
    await tx.verification.deleteMany({ where: { value: { contains: userId } } });
    await tx.user.deleteMany({ where: { id: userId } });
    return "erased";
  }, TRANSACTION);
  if (outcome === "erased" && player) notifyPlayer(platform, player.id, "account");
  return outcome;
}

/** Does nothing to a player who has an account: that takes a recent sign-in. */
export async function eraseGuest(platform: Platform, playerId: string): Promise<void> {
  const guest = { id: playerId, userId: null };
  await platform.db.$transaction(async (tx) => {
    await tx.list.deleteMany({ where: { owner: guest, visibility: "private" } });
    await tx.player.deleteMany({ where: guest });
  }, TRANSACTION);
  notifyPlayer(platform, playerId, "account");
}
