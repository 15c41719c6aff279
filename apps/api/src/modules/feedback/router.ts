import { z } from "zod";
import { perHour } from "../../platform/limits";
import { playerProcedure, router } from "../../platform/trpc";
import { listId } from "../lists";
import { giveFeedback } from "./feedback";

const aboutWord = playerProcedure(perHour(30)).input(
  z.object({ list: listId, word: z.string().max(64) }),
);

export const feedbackRouter = router({
  suggest: aboutWord.mutation(({ ctx, input }) =>
    giveFeedback(ctx.platform, ctx.player.id, "suggestion", input),
  ),
  report: aboutWord.mutation(({ ctx, input }) =>
    giveFeedback(ctx.platform, ctx.player.id, "report", input),
  ),
});
