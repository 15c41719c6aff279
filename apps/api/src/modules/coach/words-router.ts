import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { publicProcedure, router } from "../../platform/trpc";
import { listId } from "../lists";
import { listVersion, lookUp, wordText } from "./words";

export const wordsRouter = router({
  lookUp: publicProcedure(perMinute(120))
    .input(
      z.object({
        list: listId,
        version: listVersion.optional(),
        words: z.array(wordText).min(1).max(50),
      }),
    )
    .query(async ({ ctx, input }) => {
      const playerId = await ctx.findPlayerId();
      return (await lookUp(ctx.platform, playerId, input)).entries;
    }),
});
