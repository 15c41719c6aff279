import { z } from "zod";
import { counter } from "../../../platform/inputs";
import { router } from "../../../platform/trpc";
import { curate } from "../../audit";
import { inList } from "../inputs";
import { analyseDraft } from "./analysis";
import {
  diffVersions,
  pinsLostTo,
  publishDraft,
  reviewDraft,
  rollBack,
  versionHistory,
} from "./publishing";

const publishing = inList.extend({
  version: counter,
  note: z.string().trim().max(500).default(""),
});

export const versionsRouter = router({
  review: curate(120)
    .input(inList)
    .query(({ ctx, input }) => reviewDraft(ctx.curator, input.list)),

  /** Called again and again until it is no longer `running`. */
  analyse: curate(600)
    .input(inList.extend({ retry: z.boolean().optional() }))
    .mutation(({ ctx, input }) => analyseDraft(ctx.platform, input.list, input.retry)),

  publish: curate(30)
    .input(publishing.extend({ revision: counter }))
    .mutation(({ ctx, input }) => publishDraft(ctx.curator, input)),

  rollBack: curate(30)
    .input(publishing.extend({ to: counter }))
    .mutation(({ ctx, input }) => rollBack(ctx.curator, input)),

  /** The pins that a rollback would take off. */
  lostPins: curate(120)
    .input(inList.extend({ to: counter }))
    .query(({ ctx, input }) => pinsLostTo(ctx.curator, input.list, input.to)),

  history: curate(120)
    .input(inList)
    .query(({ ctx, input }) => versionHistory(ctx.platform, input.list)),

  diff: curate(120)
    .input(inList.extend({ from: counter, to: counter }))
    .query(({ ctx, input }) => diffVersions(ctx.platform, input.list, input.from, input.to)),
});
