import { changeZone, type Day, dayIn } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";

/** A player who has only practised has no zone yet. */
export function todayOf(player: { timeZone: string | null }, now: Date): Day {
  return dayIn(player.timeZone ?? "UTC", now);
}

/** Adopts the zone that a device reports, if the rules allow, and gives the one that holds. */
export async function settleZone(
  platform: Platform,
  playerId: string,
  reported: string,
): Promise<string> {
  const { db, clock } = platform;
  const stored =
    (await db.player.findUnique({
      where: { id: playerId },
      select: { timeZone: true, zoneChangedAt: true },
    })) ?? refuse("UNAUTHORIZED", "no-player");
  const change = changeZone(stored, reported, clock.now());
  if (!change) return stored.timeZone ?? reported;
  const { timeZone, zoneChangedAt, skipped } = change;
  const { count } = await db.player.updateMany({
    where: { id: playerId, ...stored },
    data: { timeZone, zoneChangedAt, skippedDays: { push: skipped } },
  });
  // Otherwise another device has just changed it.
  return count > 0 ? timeZone : settleZone(platform, playerId, reported);
}
