import { LEVELS, TOPICS } from "@itsumoji/core/lesson";
import { ENTRY_LIMITS } from "@itsumoji/words/reader";
import { z } from "zod";
import { counter } from "../../../platform/inputs";
import { router } from "../../../platform/trpc";
import { role } from "../../lists";
import { curate, inList, line, typedText } from "../inputs";
import { curatedList } from "../lists";
import { editDraft, exportDraft, findWords, recentChanges, undoChange } from "./editing";
import { BULK_ACTIONS } from "./plan";
import { FILTERS } from "./search";

const DEFINITION_LENGTH = 300;

const search = z.object({
  search: z.string().max(100).default(""),
  filter: z.enum(FILTERS).default("all"),
  tag: z.string().max(ENTRY_LIMITS.tagLength).optional(),
});

const entry = (text: (max: number) => z.ZodString) =>
  z.object({
    word: typedText,
    role,
    spellings: z.array(text(ENTRY_LIMITS.spellingLength)).max(ENTRY_LIMITS.spellings),
    meanings: z
      .array(text(ENTRY_LIMITS.meaningLength).or(z.literal("")))
      .max(ENTRY_LIMITS.meanings),
    tags: z.array(text(ENTRY_LIMITS.tagLength)).max(ENTRY_LIMITS.tags).optional(),
    corrections: z
      .object({
        ja: text(DEFINITION_LENGTH),
        en: text(DEFINITION_LENGTH),
        level: z.literal(LEVELS),
        topic: z.enum(TOPICS),
        example: z.object({
          text: text(DEFINITION_LENGTH),
          translation: text(DEFINITION_LENGTH).or(z.literal("")),
        }),
      })
      .partial()
      .optional(),
  });

export const DRAFT_INPUTS = {
  words: inList.extend({ ...search.shape, page: counter.min(1).default(1) }),
  changes: inList,
  add: inList.extend({ text: typedText, role: role.default("answer") }),
  edit: inList.extend({ before: entry((max) => z.string().max(max)), after: entry(line) }),
  bulk: inList.extend({
    action: z.enum(BULK_ACTIONS),
    words: z.union([z.array(typedText).max(1000), search.extend({ revision: counter })]),
  }),
  undo: inList.extend({ revision: counter }),
  export: inList.extend({ format: z.enum(["csv", "xlsx"]) }),
};

export const draftRouter = router({
  words: curate(600)
    .input(DRAFT_INPUTS.words)
    .query(({ ctx, input: { list, ...query } }) => findWords(ctx.platform, list, query)),

  changes: curate(600)
    .input(DRAFT_INPUTS.changes)
    .query(async ({ ctx, input }) => {
      await curatedList(ctx.platform.db, input.list);
      return recentChanges(ctx.curator, input.list);
    }),

  add: curate(300)
    .input(DRAFT_INPUTS.add)
    .mutation(({ ctx, input: { list, ...word } }) =>
      editDraft(ctx.curator, list, { kind: "add", ...word }),
    ),

  edit: curate(300)
    .input(DRAFT_INPUTS.edit)
    .mutation(({ ctx, input: { list, ...edit } }) =>
      editDraft(ctx.curator, list, { kind: "edit", ...edit }),
    ),

  bulk: curate(300)
    .input(DRAFT_INPUTS.bulk)
    .mutation(({ ctx, input: { list, action, words } }) =>
      editDraft(ctx.curator, list, { kind: action, words }),
    ),

  undo: curate(300)
    .input(DRAFT_INPUTS.undo)
    .mutation(({ ctx, input }) => undoChange(ctx.curator, input.list, input.revision)),

  discard: curate(60)
    .input(inList.extend({ revision: counter }))
    .mutation(({ ctx, input: { list, revision } }) =>
      editDraft(ctx.curator, list, { kind: "discard", revision }),
    ),

  /** The file's bytes, in base64. */
  export: curate(20)
    .input(DRAFT_INPUTS.export)
    .query(({ ctx, input }) => exportDraft(ctx.platform, input.list, input.format)),
});
