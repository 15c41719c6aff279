import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import { notAbusive } from "../../platform/inputs";
import { router } from "../../platform/trpc";
import { curate } from "../audit";
import { draftRouter, importRouter } from "./draft/router";
import { inList, line } from "./inputs";
import { versionsRouter } from "./publishing/router";
import { queueRouter } from "./requests/router";
import { scheduleRouter } from "./schedule/router";
import { curatedLists, makeList, setRetired, updateList } from "./settings";
import { listLength, listRules } from "./words/entries";

const settings = z.object({
  name: line(60).check(notAbusive),
  visibility: z.enum(["public", "link"]),
});

const changes = settings.partial().extend(listRules.shape);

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
    .input(inList.extend({ ...changes.shape, seen: changes.optional() }))
    .mutation(({ ctx, input: { list, seen, ...changed } }) =>
      updateList(ctx.curator, list, changed, seen),
    ),

  retire: curate(60)
    .input(inList.extend({ retired: z.boolean() }))
    .mutation(({ ctx, input }) => setRetired(ctx.curator, input.list, input.retired)),
});

/** These stand under `admin`. */
export const curatedListsRouter = router({
  lists: listsRouter,
  draft: draftRouter,
  import: importRouter,
  versions: versionsRouter,
  schedule: scheduleRouter,
  queue: queueRouter,
});
