import { GAME_KINDS } from "@itsumoji/core/game";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { listId, playersLists } from "../lists";
import { baselineImport, chooseBaseline, importBaseline, removeBaseline } from "./baselines";
import { dailyRecord, dailyStats, overview } from "./figures";
import { history, historyPage } from "./history";
import { monthOf, monthQuery } from "./month";
import { todaysPuzzles } from "./today";

const ofList = z.object({ list: listId });

/** Open to a visitor who has never played, who gets zeros and no cookie. */
const reading = publicProcedure(perMinute(120));

export const statsRouter = router({
  get: reading
    .input(ofList)
    .query(async ({ ctx, input }) =>
      dailyStats(ctx.platform, input.list, await ctx.findPlayerId()),
    ),

  record: reading
    .input(ofList.extend({ kind: z.enum(["daily", "fourDaily"]).optional() }))
    .query(async ({ ctx, input }) =>
      dailyRecord(ctx.platform, input.list, await ctx.findPlayerId(), input.kind),
    ),

  overview: reading
    .input(ofList.extend({ kind: z.enum(GAME_KINDS) }))
    .query(async ({ ctx, input }) => overview(ctx.platform, await ctx.findPlayerId(), input)),

  today: reading.query(async ({ ctx }) => todaysPuzzles(ctx.platform, await ctx.findPlayerId())),

  lists: reading
    .input(ofList.partial().optional())
    .query(async ({ ctx, input }) =>
      playersLists(ctx.platform, await ctx.findPlayerId(), input?.list),
    ),

  month: reading
    .input(monthQuery)
    .query(async ({ ctx, input }) => monthOf(ctx.platform, await ctx.findPlayerId(), input)),

  history: reading
    .input(historyPage)
    .query(async ({ ctx, input }) => history(ctx.platform, await ctx.findPlayerId(), input)),

  importBaseline: playerProcedure(perMinute(20))
    .input(baselineImport)
    .mutation(({ ctx, input }) => importBaseline(ctx.platform, ctx.player.id, input)),

  chooseBaseline: playerProcedure(perMinute(20))
    .input(ofList.extend({ keep: z.enum(["account", "spare"]) }))
    .mutation(({ ctx, input }) => chooseBaseline(ctx.platform, ctx.player.id, input)),

  removeBaseline: playerProcedure(perMinute(20))
    .input(ofList)
    .mutation(({ ctx, input }) => removeBaseline(ctx.platform, ctx.player.id, input.list)),
});
