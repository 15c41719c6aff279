import { ANY_LENGTHS } from "@itsumoji/core/game";
import { z } from "zod";
import { perMinute } from "../../../platform/limits";
import { publicProcedure, router } from "../../../platform/trpc";
import { listId } from "../lists";
import { bySpelling, listVersion, lookUp, wordText } from "./words";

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

  bySpelling: publicProcedure(perMinute(120))
    .input(
      z.object({
        list: listId,
        length: z.int().min(ANY_LENGTHS.min).max(ANY_LENGTHS.max).optional(),
        spelling: wordText,
      }),
    )
    .query(async ({ ctx, input }) => bySpelling(ctx.platform, await ctx.findPlayerId(), input)),
});
