import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import { notAbusive } from "../../platform/inputs";
import { refuse } from "../../platform/refusal";
import { router } from "../../platform/trpc";
import { listId, listLength, listRules } from "../lists";
import { grantAdmin, listAdmins, revokeAdmin } from "./admins";
import { auditLog } from "./audit-log";
import { editDraft } from "./draft/editing";
import { draftRouter } from "./draft/router";
import { importRouter } from "./import/router";
import { curate, inList, line } from "./inputs";
import { curatedLists, makeList, setRetired, updateList } from "./lists";
import { versionsRouter } from "./publishing/router";
import { queueRouter } from "./requests/router";
import { scheduleRouter } from "./schedule/router";

const settings = z.object({
  name: line(60).check(notAbusive),
  visibility: z.enum(["public", "link"]),
});

const listsRouter = router({
  all: curate(600).query(({ ctx }) => curatedLists(ctx.platform)),

  create: curate(30)
    .input(
      settings.extend({
        /** The address in `/play/<id>`. Random if left out. */
        id: z
          .string()
          .regex(/^[a-z0-9][a-z0-9-]{1,39}$/)
          .optional(),
        language: z.enum(LANGUAGE_IDS),
        length: listLength,
        ...listRules.shape,
      }),
    )
    .mutation(({ ctx, input }) => makeList(ctx.curator, input)),

  update: curate(60)
    .input(inList.extend({ ...settings.partial().shape, ...listRules.shape }))
    .mutation(async ({ ctx, input: { list, maxGuesses, anyLetters, ...changed } }) => {
      if (maxGuesses !== undefined || anyLetters !== undefined) {
        await editDraft(ctx.curator, list, { kind: "rules", maxGuesses, anyLetters });
      }
      if (Object.keys(changed).length > 0) await updateList(ctx.curator, list, changed);
    }),

  retire: curate(60)
    .input(inList.extend({ retired: z.boolean() }))
    .mutation(({ ctx, input }) => setRetired(ctx.curator, input.list, input.retired)),
});

const adminsRouter = router({
  all: curate(120).query(async ({ ctx }) =>
    (await listAdmins(ctx.platform)).map((admin) => ({ ...admin, own: admin.id === ctx.user.id })),
  ),

  grant: curate(30)
    .input(z.object({ email: line(254) }))
    .mutation(async ({ ctx, input }) => {
      const { status } = await grantAdmin(ctx.platform, input.email, ctx.player.id);
      if (status !== "granted") refuse("BAD_REQUEST", `grant-${status}`);
    }),

  revoke: curate(30)
    .input(z.object({ id: z.string().max(64) }))
    .mutation(({ ctx, input }) => revokeAdmin(ctx.curator, input.id)),
});

export const adminRouter = router({
  lists: listsRouter,
  draft: draftRouter,
  import: importRouter,
  versions: versionsRouter,
  schedule: scheduleRouter,
  queue: queueRouter,
  admins: adminsRouter,
  audit: curate(120)
    .input(z.object({ list: listId.optional(), cursor: z.uuid().nullish() }))
    .query(({ ctx, input }) => auditLog(ctx.curator, input)),
});
