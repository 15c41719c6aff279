import { z } from "zod";
import { id } from "../../platform/inputs";
import { perHour, perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { curate } from "../audit";
import { acknowledge, noticesFor } from "./notices";
import {
  deletePlayer,
  findPlayers,
  playersRecord,
  setSuspended,
  takeDownChallenge,
  takeDownEverything,
} from "./players";
import { countWaiting, decide, reopen, reportedTexts } from "./queue";
import { complaint, place, reportable, sendReport } from "./reporting";

const ofPlayer = z.object({ playerId: id });

export const reportsRouter = router({
  // As tight as `groups.invite`, since it too tells a right code from a wrong one.
  reportable: publicProcedure(perMinute(20))
    .input(z.object({ place }))
    .query(async ({ ctx, input }) =>
      (await reportable(ctx.platform, await ctx.findPlayerId(), input.place)).map(
        ({ key, subject, texts }) => ({ key, subject, texts }),
      ),
    ),

  /** Whether the caller is suspended, and which of their texts were taken down. */
  aboutMe: publicProcedure(perMinute(240)).query(({ ctx }) => noticesFor(ctx)),

  acknowledge: publicProcedure(perMinute(60)).mutation(({ ctx }) => acknowledge(ctx)),

  send: playerProcedure(perHour(30))
    .input(complaint)
    .mutation(({ ctx, input }) =>
      sendReport(ctx.platform, { id: ctx.player.id, address: ctx.visit.address }, input),
    ),
});

/** These join the studio's procedures, under `admin`. */
export const moderationRouter = router({
  reports: router({
    count: curate(600).query(({ ctx }) => countWaiting(ctx.platform)),

    all: curate(120)
      .input(z.object({ decided: z.boolean() }))
      .query(({ ctx, input }) => reportedTexts(ctx.platform, input.decided)),

    decide: curate(120)
      .input(z.object({ key: id, outcome: z.enum(["takenDown", "kept"]) }))
      .mutation(({ ctx, input }) => decide(ctx.curator, input.key, input.outcome)),

    reopen: curate(120)
      .input(z.object({ key: id }))
      .mutation(({ ctx, input }) => reopen(ctx.curator, input.key)),
  }),

  players: router({
    find: curate(120)
      .input(z.object({ search: z.string().trim().max(254).optional() }))
      .query(({ ctx, input }) => findPlayers(ctx.platform, input.search)),

    get: curate(120)
      .input(ofPlayer)
      .query(({ ctx, input }) => playersRecord(ctx.platform, input.playerId)),

    suspend: curate(60)
      .input(ofPlayer.extend({ suspended: z.boolean() }))
      .mutation(({ ctx, input }) => setSuspended(ctx.curator, input.playerId, input.suspended)),

    removeChallenge: curate(60)
      .input(ofPlayer.extend({ key: id }))
      .mutation(({ ctx, input }) => takeDownChallenge(ctx.curator, input.playerId, input.key)),

    removeEverything: curate(60)
      .input(ofPlayer)
      .mutation(({ ctx, input }) => takeDownEverything(ctx.curator, input.playerId)),

    delete: curate(30)
      .input(ofPlayer)
      .mutation(({ ctx, input }) => deletePlayer(ctx.curator, input.playerId)),
  }),
});
