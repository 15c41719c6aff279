import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { publicProcedure, router } from "../../platform/trpc";
import { describeList, listId, publicLists } from "./lists";

export const listsRouter = router({
  all: publicProcedure(perMinute(120)).query(({ ctx }) => publicLists(ctx.platform)),

  get: publicProcedure(perMinute(120))
    .input(z.object({ list: listId }))
    .query(async ({ ctx, input }) =>
      describeList(ctx.platform, input.list, await ctx.findPlayerId()),
    ),
});
