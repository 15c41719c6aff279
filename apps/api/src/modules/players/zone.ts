import { changeZone, type Day, dayIn, isTimeZone } from "@itsumoji/core/calendar";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";

/** A time zone as an input. */
export const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, "Expected an IANA time zone, such as Asia/Tokyo");

/** A player who has only practised has no zone yet. */
export function todayOf(player: { timeZone: string | null }, now: Date): Day {
  return dayIn(player.timeZone ?? "UTC", now);
}

/** Null until a device has reported one. */
export async function zoneOf({ db }: Platform, id: string): Promise<string | null> {
  const player = await db.player.findUnique({ where: { id }, select: { timeZone: true } });
  return player?.timeZone ?? null;
}

/** Adopts the zone that a device reports, if the rules allow, and gives the one that holds. */
export async function settleZone(
  platform: Platform,
  playerId: string,
  reported: string,
): Promise<string> {
  const { db, clock } = platform;
  const { skippedDays, ...stored } =
    (await db.player.findUnique({
      where: { id: playerId },
      select: { timeZone: true, zoneChangedAt: true, formerZone: true, skippedDays: true },
    })) ?? refuse("UNAUTHORIZED", "no-player");
  const change = changeZone(stored, reported, clock.now());
  if (!change) return stored.timeZone ?? reported;
  const { skipped, ...zone } = change;
  const { count } = await db.player.updateMany({
    where: { id: playerId, ...stored },
    data: { ...zone, skippedDays: { push: skipped.filter((day) => !skippedDays.includes(day)) } },
  });
  // Otherwise another device has just changed it.
  return count > 0 ? zone.timeZone : settleZone(platform, playerId, reported);
}
