import { z } from "zod";
import { id } from "../../platform/inputs";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import {
  acceptance,
  acceptChallenge,
  challengeResults,
  createChallenge,
  deleteChallenge,
  describeChallenge,
  makersChallenges,
  newChallenge,
} from "./challenges";

const ofChallenge = z.object({ challengeId: id });

const reading = publicProcedure(perMinute(120));

export const challengesRouter = router({
  create: playerProcedure(perMinute(30))
    .input(newChallenge)
    .mutation(({ ctx, input }) => createChallenge(ctx.platform, ctx.player.id, input)),

  get: reading
    .input(ofChallenge)
    .query(async ({ ctx, input }) =>
      describeChallenge(ctx.platform, await ctx.findPlayerId(), input.challengeId),
    ),

  accept: playerProcedure(perMinute(60))
    .input(acceptance)
    .mutation(({ ctx, input }) => acceptChallenge(ctx.platform, ctx.player.id, input)),

  mine: reading.query(async ({ ctx }) => makersChallenges(ctx.platform, await ctx.findPlayerId())),

  results: reading
    .input(ofChallenge)
    .query(async ({ ctx, input }) =>
      challengeResults(ctx.platform, await ctx.findPlayerId(), input.challengeId),
    ),

  delete: playerProcedure(perMinute(60))
    .input(ofChallenge)
    .mutation(({ ctx, input }) => deleteChallenge(ctx.platform, ctx.player.id, input.challengeId)),
});
