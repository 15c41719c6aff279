import { z } from "zod";
import type { Context } from "../../../platform/context";
import { download } from "../../../platform/http/downloads";
import { perHour } from "../../../platform/limits";
import { refuse } from "../../../platform/refusal";
import { exportEverything } from "./everything";
import { gamesAsCsv } from "./games";

async function playerOf(ctx: Context): Promise<string> {
  const player = (await ctx.findPlayer()) ?? refuse("UNAUTHORIZED", "no-player");
  // Whoever finds a tablet that a pupil has moved on from is not that pupil.
  return player.elsewhere?.length ? refuse("NOT_FOUND", "place-elsewhere") : player.id;
}

/** A player's own data. Guests have them too. */
export const ownDataDownloads = [
  download("/api/account/export.json", perHour(30), z.object({}), async ({ ctx }) => ({
    name: "itsumoji-export.json",
    content: exportEverything(ctx.platform, await playerOf(ctx)),
  })),
  download("/api/account/games.csv", perHour(30), z.object({}), async ({ ctx }) => ({
    name: "itsumoji-games.csv",
    content: gamesAsCsv(ctx.platform.db, await playerOf(ctx)),
  })),
];
