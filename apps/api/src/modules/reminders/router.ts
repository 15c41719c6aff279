import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { endpoint } from "./push";
import { describeReminders, endReminder, newReminder, setReminder } from "./reminders";

export const remindersRouter = router({
  get: publicProcedure(perMinute(120)).query(async ({ ctx }) =>
    describeReminders(ctx.platform, await ctx.findPlayerId()),
  ),

  set: playerProcedure(perMinute(30))
    .input(newReminder)
    .mutation(async ({ ctx, input }) => {
      const sessionId = (await ctx.findUser())?.sessionId ?? null;
      await setReminder(ctx.platform, { playerId: ctx.player.id, sessionId }, input);
    }),

  end: publicProcedure(perMinute(30))
    .input(z.object({ endpoint }))
    .mutation(({ ctx, input }) => endReminder(ctx.platform, input.endpoint)),
});
