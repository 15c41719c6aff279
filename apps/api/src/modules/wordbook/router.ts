import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { BOOK_FILES, RATINGS } from "@itsumoji/core/learning";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { importBodyBytes, importInput, listId, listVersion, wordText } from "../lists";
import { timeZone } from "../players";
import { isStarred, readBookHere, remove, star, unstar } from "./cards";
import { importFile, previewFile } from "./import";
import { rateCard } from "./practice";

const cardKey = z.object({ language: z.enum(LANGUAGE_IDS), word: wordText });

/** Open to a visitor who has never played, who gets an empty book and no cookie. */
const reading = publicProcedure(perMinute(240));
const writing = playerProcedure(perMinute(120));
const withFile = playerProcedure(perMinute(30), {
  bodyBytes: importBodyBytes(BOOK_FILES.limits),
}).input(
  importInput(BOOK_FILES.limits)
    .omit({ role: true })
    .extend({ language: z.enum(LANGUAGE_IDS), timeZone: timeZone.optional() }),
);

export const wordbookRouter = router({
  cards: reading
    .input(z.object({ timeZone: timeZone.optional() }).optional())
    .query(({ ctx, input }) => readBookHere(ctx, input?.timeZone)),

  isStarred: reading
    .input(cardKey)
    .query(async ({ ctx, input }) => isStarred(ctx.platform, await ctx.findPlayerId(), input)),

  star: writing
    .input(z.object({ list: listId, version: listVersion.optional(), word: wordText }))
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
    .input(
      cardKey.extend({
        rating: z.enum(RATINGS),
        day: z.iso.date().optional(),
        list: listId.optional(),
        reps: z.int().min(0).max(1_000_000),
        timeZone: timeZone.optional(),
      }),
    )
    .mutation(({ ctx, input }) => rateCard(ctx.platform, ctx.player.id, input)),
});
