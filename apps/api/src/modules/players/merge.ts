import type { Baseline, Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { untilWon } from "../../platform/races";
import { notifyGroup, notifyPlayer } from "./live";
import { recount } from "./recount";
import { type Clash, lockForMerge, type Merge, moveRows, referencesToPlayer } from "./sql";

/** Where both sides have a row, the account's stays, but for these tables. */
const CLASHES: Partial<Record<Prisma.ModelName, Clash>> = {
  WordCard: { prefer: "reps", either: ["starred", "missed"] },
};

/** Where both sides imported a record, the guest's waits as a spare for the player to choose. */
async function setBaselinesAside(tx: Tx, { guestId, playerId }: Merge) {
  const figures = ({ played, currentStreak, maxStreak, distribution }: Baseline) =>
    [played, currentStreak, maxStreak, distribution].join();
  const own = await tx.baseline.findMany({ where: { playerId, spare: false } });
  const brought = await tx.baseline.findMany({ where: { playerId: guestId } });
  const differing = brought.filter((record) =>
    own.some((it) => it.listId === record.listId && figures(it) !== figures(record)),
  );
  if (differing.length === 0) return;
  const listId = { in: differing.map((record) => record.listId) };
  // There is room for one spare, and the player has had their chance to take the earlier.
  await tx.baseline.deleteMany({ where: { playerId, listId, spare: true } });
  await tx.baseline.updateMany({ where: { playerId: guestId, listId }, data: { spare: true } });
}

/** The account's own choices win, and the guest's fill the gaps. */
async function mergeProfiles(tx: Tx, { guestId, playerId }: Merge) {
  const guest = await tx.player.delete({ where: { id: guestId } });
  const own = await tx.player.findUniqueOrThrow({ where: { id: playerId } });
  const inOrder = (field: "suspendedAt" | "zoneChangedAt") =>
    [own[field], guest[field]].filter((time) => time !== null).sort((a, b) => +a - +b);
  await tx.player.update({
    where: { id: playerId },
    data: {
      lastGuestId: guestId,
      suspendedAt: inOrder("suspendedAt").at(0),
      settings: { ...(guest.settings as object), ...(own.settings as object) },
      timeZone: own.timeZone ?? guest.timeZone,
      zoneChangedAt: inOrder("zoneChangedAt").at(-1),
      skippedDays: [...own.skippedDays, ...guest.skippedDays],
    },
  });
}

/**
 * Gives an account everything of a guest's, and deletes the guest, in one transaction. False if
 * there is no such guest, as on a second try.
 *
 * @param before Runs in that transaction, once both are locked.
 */
export async function mergeGuest(
  platform: Platform,
  merge: Merge,
  before?: (tx: Tx) => Promise<void>,
): Promise<boolean> {
  const { guestId, playerId } = merge;
  const groupIds = await untilWon(() =>
    platform.db.$transaction(async (tx) => {
      if (!(await lockForMerge(tx, merge))) return null;
      await before?.(tx);
      const places = await tx.member.updateManyAndReturn({
        where: { playerId: guestId },
        data: { standIn: false, deviceId: null, deviceSince: null },
      });
      await recount(tx, playerId, guestId);
      await tx.game.updateMany({ where: { playerId: guestId }, data: { playerId } });
      await setBaselinesAside(tx, merge);
      for (const reference of await referencesToPlayer(tx)) {
        await moveRows(tx, merge, { ...reference, ...CLASHES[reference.table] });
      }
      await mergeProfiles(tx, merge);
      return places.map(({ groupId }) => groupId);
    }),
  );
  if (!groupIds) return false;
  notifyPlayer(platform, playerId, "games");
  notifyPlayer(platform, guestId, "account");
  if (groupIds.length > 0) notifyPlayer(platform, playerId, "groups");
  for (const groupId of groupIds) notifyGroup(platform, groupId, "boards");
  return true;
}
