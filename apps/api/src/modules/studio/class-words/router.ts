import { perMinute } from "../../../platform/limits";
import { playerProcedure, router } from "../../../platform/trpc";
import { exportDraft, findWords, recentChanges } from "../draft/editing";
import { DRAFT_INPUTS } from "../draft/router";
import { asCurator } from "../inputs";
import { ownList } from "../lists";
import { editClassList } from "./editing";

const teach = (callsPerMinute: number) =>
  playerProcedure(perMinute(callsPerMinute)).use(({ ctx, next }) => {
    const by = { playerId: ctx.player.id, address: ctx.visit.address };
    return next({ ctx: { ...asCurator(ctx).ctx, by } });
  });

/** The procedures of the studio's table, for a class list's owner. */
export const classWordsRouter = router({
  words: teach(240)
    .input(DRAFT_INPUTS.words)
    .query(({ ctx, input: { list, ...query } }) => findWords(ctx.platform, list, query, ctx.by)),

  changes: teach(240)
    .input(DRAFT_INPUTS.changes)
    .query(async ({ ctx, input }) => {
      await ownList(ctx.platform.db, input.list, ctx.player.id);
      return recentChanges(ctx.curator, input.list);
    }),

  add: teach(60)
    .input(DRAFT_INPUTS.add)
    .mutation(({ ctx, input: { list, ...word } }) =>
      editClassList(ctx, list, { kind: "add", ...word }),
    ),

  edit: teach(60)
    .input(DRAFT_INPUTS.edit)
    .mutation(({ ctx, input: { list, ...edit } }) =>
      editClassList(ctx, list, { kind: "edit", ...edit }),
    ),

  bulk: teach(60)
    .input(DRAFT_INPUTS.bulk)
    .mutation(({ ctx, input: { list, action, words } }) =>
      editClassList(ctx, list, { kind: action, words }),
    ),

  undo: teach(60)
    .input(DRAFT_INPUTS.undo)
    .mutation(({ ctx, input: { list, revision } }) =>
      editClassList(ctx, list, { kind: "undo", revision }),
    ),

  /** The file's bytes, in base64. */
  export: teach(20)
    .input(DRAFT_INPUTS.export)
    .query(({ ctx, input }) => exportDraft(ctx.platform, input.list, input.format, ctx.by)),
});
