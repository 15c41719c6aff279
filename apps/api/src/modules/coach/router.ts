import { GAME_KINDS, GUESS_LIMITS } from "@itsumoji/core/game";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { listId, wordText } from "../lists";
import { gameId } from "../play";
import { helpGiven, helpQuery, takeHelp } from "./help";
import { howOthersDid } from "./others";
import { forgetOutsideReview, keepOutsideReview, outsideReviews } from "./outside-reviews";
import { recentSkill, saveScores } from "./skill";

const ofGame = z.object({ gameId });
const score = z.int().min(0).max(100);
const ofOutsideGame = z.object({ list: listId, answer: wordText });

export const coachRouter = router({
  help: playerProcedure(perMinute(60))
    .input(helpQuery.extend({ step: z.enum(["count", "topic", "nudge", "suggestion"]) }))
    .mutation(({ ctx, input }) => takeHelp(ctx.platform, ctx.player.id, input)),

  helpGiven: playerProcedure(perMinute(120))
    .input(helpQuery)
    .query(({ ctx, input }) => helpGiven(ctx.platform, ctx.player.id, input)),

  others: playerProcedure(perMinute(60))
    .input(ofGame)
    .query(({ ctx, input }) => howOthersDid(ctx.platform, ctx.player.id, input.gameId)),

  skill: publicProcedure(perMinute(120))
    .input(z.object({ list: listId, kind: z.enum(GAME_KINDS) }))
    .query(async ({ ctx, input }) => recentSkill(ctx.platform, await ctx.findPlayerId(), input)),

  saveScores: playerProcedure(perMinute(240))
    .input(ofGame.extend({ skill: score, luck: score.nullable() }))
    .mutation(({ ctx, input }) => saveScores(ctx.platform, ctx.player.id, input)),

  outsideReviews: publicProcedure(perMinute(120)).query(async ({ ctx }) =>
    outsideReviews(ctx.platform, await ctx.findPlayerId()),
  ),

  keepOutsideReview: playerProcedure(perMinute(60))
    .input(
      ofOutsideGame.extend({
        guesses: z.array(wordText).min(1).max(GUESS_LIMITS.max),
        hard: z.boolean(),
        hints: z.boolean(),
        maxGuesses: z.int().min(GUESS_LIMITS.min).max(GUESS_LIMITS.max),
        skill: score,
        luck: score.nullable(),
      }),
    )
    .mutation(({ ctx, input }) => keepOutsideReview(ctx.platform, ctx.player.id, input)),

  forgetOutsideReview: playerProcedure(perMinute(60))
    .input(ofOutsideGame)
    .mutation(({ ctx, input }) => forgetOutsideReview(ctx.platform, ctx.player.id, input)),
});
