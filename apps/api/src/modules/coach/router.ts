import { GAME_KINDS } from "@itsumoji/core/game";
import { LOCALES } from "@itsumoji/core/site";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { listId } from "../lists";
import { gameId } from "../play";
import { helpGiven, takeHelp } from "./help";
import { howOthersDid } from "./others";
import { recentSkill, saveScores } from "./skill";

const ofGame = z.object({ gameId });
const forHelp = ofGame.extend({ locale: z.enum(LOCALES).optional() });
const score = z.int().min(0).max(100);

export const coachRouter = router({
  help: playerProcedure(perMinute(60))
    .input(forHelp.extend({ step: z.enum(["count", "nudge", "suggestion"]) }))
    .mutation(({ ctx, input }) => takeHelp(ctx.platform, ctx.player.id, input)),

  helpGiven: playerProcedure(perMinute(120))
    .input(forHelp)
    .query(({ ctx, input }) => helpGiven(ctx.platform, ctx.player.id, input)),

  others: playerProcedure(perMinute(60))
    .input(ofGame)
    .query(({ ctx, input }) => howOthersDid(ctx.platform, ctx.player.id, input.gameId)),

  skill: publicProcedure(perMinute(120))
    .input(z.object({ list: listId, kind: z.enum(GAME_KINDS) }))
    .query(async ({ ctx, input }) => recentSkill(ctx.platform, await ctx.findPlayerId(), input)),

  saveScores: playerProcedure(perMinute(240))
    .input(ofGame.extend({ skill: score, luck: score.nullable(), open: z.boolean().optional() }))
    .mutation(({ ctx, input }) => saveScores(ctx.platform, ctx.player.id, input)),
});
