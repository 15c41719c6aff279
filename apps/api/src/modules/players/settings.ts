import { type Settings as AllSettings, mapSettings } from "@itsumoji/core/site";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyPlayer } from "./live";
import { updateSettings } from "./sql";

type Settings = Partial<AllSettings>;

export const settingsSchema = z
  .object(
    mapSettings(({ values, usual }) => {
      if (values instanceof RegExp) return z.string().regex(values);
      return typeof usual === "boolean" ? z.boolean() : z.enum(values as string[]);
    }),
  )
  .partial() as z.ZodType<Settings, Settings>;

export async function loadSettings({ db }: Platform, playerId: string): Promise<Settings> {
  const player = await db.player.findUnique({
    where: { id: playerId },
    select: { settings: true },
  });
  return (player?.settings ?? {}) as Settings;
}

/** Changes only the given keys. */
export async function saveSettings(
  platform: Platform,
  playerId: string,
  changes: Settings,
): Promise<Settings> {
  const saved = await updateSettings(platform.db, playerId, changes);
  if (!saved) refuse("UNAUTHORIZED", "no-player");
  notifyPlayer(platform, playerId, "settings");
  return saved;
}
