import { dayIn, startOfDay } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { zoneOf } from "../players";

/** The zone of a player's word book. One who has only practised has none but their device's. */
export async function bookZone(platform: Platform, playerId: string, reported?: string) {
  return (await zoneOf(platform, playerId)) ?? reported ?? "UTC";
}

/** A card is due from the player's midnight, whatever the hour at which it was rated. */
export const dueFrom = (timeZone: string, due: Date): Date =>
  startOfDay(timeZone, dayIn(timeZone, due));
