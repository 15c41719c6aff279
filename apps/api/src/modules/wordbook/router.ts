import { BOOK_FILES } from "@itsumoji/core/learning";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { importBodyBytes } from "../lists";
import { timeZone } from "../players";
import { cardKey, isStarred, listWord, readBookHere, remove, star, unstar } from "./cards";
import { bookFile, importFile, previewFile } from "./import";
import { cardRating, rateCard } from "./practice";

/** Open to a visitor who has never played, who gets an empty book and no cookie. */
const reading = publicProcedure(perMinute(240));
const writing = playerProcedure(perMinute(120));
const withFile = playerProcedure(perMinute(30), {
  bodyBytes: importBodyBytes(BOOK_FILES.limits),
}).input(bookFile);

export const wordbookRouter = router({
  cards: reading
    .input(z.object({ timeZone: timeZone.optional() }).optional())
    .query(({ ctx, input }) => readBookHere(ctx, input?.timeZone)),

  isStarred: reading
    .input(cardKey)
    .query(async ({ ctx, input }) => isStarred(ctx.platform, await ctx.findPlayerId(), input)),

  star: writing
    .input(listWord)
    .mutation(({ ctx, input }) => star(ctx.platform, ctx.player.id, input)),

  unstar: writing
    .input(cardKey)
    .mutation(({ ctx, input }) => unstar(ctx.platform, ctx.player.id, input)),

  remove: writing
    .input(cardKey)
    .mutation(({ ctx, input }) => remove(ctx.platform, ctx.player.id, input)),

  previewFile: withFile.mutation(({ ctx, input }) =>
    previewFile(ctx.platform, ctx.player.id, input),
  ),
  importFile: withFile.mutation(({ ctx, input }) => importFile(ctx.platform, ctx.player.id, input)),

  rate: writing
    .input(cardRating)
    .mutation(({ ctx, input }) => rateCard(ctx.platform, ctx.player.id, input)),
});
