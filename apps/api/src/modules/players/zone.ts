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
  const { db, sql, clock } = platform;
  const found = await db.player.findUnique({
    where: { id: playerId },
    select: { timeZone: true, zoneChangedAt: true },
  });
  const stored = found ?? refuse("UNAUTHORIZED", "no-player");
  const change = changeZone(stored, reported, clock.now());
  if (!change) return stored.timeZone ?? reported;
  const changed = await sql`
    UPDATE "Player" SET "timeZone" = ${change.timeZone}, "zoneChangedAt" = ${change.zoneChangedAt},
      "skippedDays" = "skippedDays" || ${change.skipped}::text[]
    WHERE id = ${playerId} AND "timeZone" IS NOT DISTINCT FROM ${stored.timeZone}
      AND "zoneChangedAt" IS NOT DISTINCT FROM ${stored.zoneChangedAt}::timestamp(3)
    RETURNING id`;
  // Otherwise another device has just changed it.
  return changed.length > 0 ? reported : settleZone(platform, playerId, reported);
}
