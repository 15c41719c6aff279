import { z } from "zod";
import { router } from "../../../platform/trpc";
import { curate } from "../../audit";
import { inList, typedText } from "../inputs";
import { DECISIONS, decide, reopen } from "./decisions";
import { feedbackQueue } from "./queue";

export const queueRouter = router({
  get: curate(300)
    .input(inList)
    .query(({ ctx, input }) => feedbackQueue(ctx.curator, input.list)),

  decide: curate(300)
    .input(inList.extend({ word: typedText, decision: z.enum(DECISIONS) }))
    .mutation(({ ctx, input }) => decide(ctx.curator, input.list, input.word, input.decision)),

  reopen: curate(300)
    .input(inList.extend({ word: typedText, kind: z.enum(["suggestion", "report"]) }))
    .mutation(({ ctx, input: { list, ...request } }) =>
      reopen(ctx.curator, { listId: list, ...request }),
    ),
});
