import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { loadSettings, saveSettings, settingsSchema } from "./settings";

export const playerRouter = router({
  settings: publicProcedure(perMinute(120)).query(
    async ({ ctx }): ReturnType<typeof loadSettings> => {
      const player = await ctx.findPlayer();
      return player ? loadSettings(ctx.platform, player.id) : {};
    },
  ),

  saveSettings: playerProcedure(perMinute(60))
    .input(settingsSchema)
    .mutation(({ ctx, input }) => saveSettings(ctx.platform, ctx.player.id, input)),
});
