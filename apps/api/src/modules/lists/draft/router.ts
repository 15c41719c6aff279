import { LEVELS, TOPICS } from "@itsumoji/core/lesson";
import { ENTRY_LIMITS, FILE_LIMITS, type FileLimits } from "@itsumoji/words/reader";
import { z } from "zod";
import { download } from "../../../platform/http/downloads";
import { counter } from "../../../platform/inputs";
import { perMinute } from "../../../platform/limits";
import { refuse } from "../../../platform/refusal";
import { playerProcedure, router } from "../../../platform/trpc";
import { curate } from "../../audit";
import type { Editor } from "../editors";
import { importBodyBytes, importInput } from "../import/upload";
import { inList, line, typedText } from "../inputs";
import { CLASS_FILE_LIMITS } from "../limits";
import { classReports, settleClassReport } from "../requests/class-reports";
import { keptWords } from "../schedule/kept-words";
import { addUnit, chooseUnits, unitsOf } from "../units";
import { role } from "../words/entries";
import { changeDraft } from "./change";
import { BULK_ACTIONS } from "./plan";
import { exportWords, findWords, listRefusals, previewImport, recentChanges } from "./reading";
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

const unit = line(ENTRY_LIMITS.tagLength);

/** A teacher's procedure. Anyone can be one, so their changes are limited more than an admin's. */
const teach = (callsPerMinute: number, bodyBytes?: number) =>
  playerProcedure(perMinute(Math.min(callsPerMinute, 240)), { bodyBytes }).use(({ ctx, next }) => {
    const curator: Editor = { platform: ctx.platform, id: ctx.player.id, teacher: ctx.player.id };
    return next({ ctx: { curator } });
  });

type Procedure = (
  callsPerMinute: number,
  bodyBytes?: number,
) => ReturnType<typeof curate> | ReturnType<typeof teach>;

/** The table of a list's words, for whoever `as` lets in. */
const editing = (as: Procedure, changesPerMinute: number) => ({
  words: as(600)
    .input(inList.extend({ ...search.shape, page: counter.min(1).default(1) }))
    .query(({ ctx, input: { list, ...query } }) => findWords(ctx.curator, list, query)),

  changes: as(600)
    .input(inList)
    .query(({ ctx, input }) => recentChanges(ctx.curator, input.list)),

  /** The open puzzles and rounds that could not follow a correction. */
  kept: as(600)
    .input(inList)
    .query(({ ctx, input }) => keptWords(ctx.curator, input.list)),

  add: as(changesPerMinute)
    .input(inList.extend({ text: typedText, role: role.default("answer") }))
    .mutation(({ ctx, input: { list, ...word } }) =>
      changeDraft(ctx.curator, list, { kind: "add", ...word }),
    ),

  edit: as(changesPerMinute)
    .input(inList.extend({ before: entry((max) => z.string().max(max)), after: entry(line) }))
    .mutation(({ ctx, input: { list, ...edit } }) =>
      changeDraft(ctx.curator, list, { kind: "edit", ...edit }),
    ),

  bulk: as(changesPerMinute)
    .input(
      inList.extend({
        action: z.enum(BULK_ACTIONS),
        words: z.union([z.array(typedText).max(1000), search.extend({ revision: counter })]),
      }),
    )
    .mutation(({ ctx, input: { list, action, words } }) =>
      changeDraft(ctx.curator, list, { kind: action, words }),
    ),

  /** Undoing is a change of its own, so it can be undone too. */
  undo: as(changesPerMinute)
    .input(inList.extend({ revision: counter }))
    .mutation(({ ctx, input: { list, revision } }) =>
      changeDraft(ctx.curator, list, { kind: "undo", revision }),
    ),
});

// These are mutations, since only a POST can carry the file.
function importing(as: Procedure, callsPerMinute: number, limits: FileLimits) {
  const withFile = as(callsPerMinute, importBodyBytes(limits)).input(
    importInput(limits).extend({
      ...inList.shape,
      unit: unit.optional(),
      playUnit: z.boolean().optional(),
    }),
  );
  return router({
    preview: withFile.mutation(({ ctx, input }) => previewImport(ctx.curator, input.list, input)),
    refusals: withFile.mutation(({ ctx, input }) => listRefusals(ctx.curator, input.list, input)),
    commit: withFile.mutation(({ ctx, input: { list, playUnit, ...upload } }) =>
      addUnit(ctx.curator, list, upload, playUnit),
    ),
  });
}

export const draftRouter = router({
  ...editing(curate, 300),

  discard: curate(60)
    .input(inList.extend({ revision: counter }))
    .mutation(({ ctx, input: { list, revision } }) =>
      changeDraft(ctx.curator, list, { kind: "discard", revision }),
    ),
});

export const importRouter = importing(curate, 60, FILE_LIMITS);

export const classWordsRouter = router({
  ...editing(teach, 60),
  import: importing(teach, 30, CLASS_FILE_LIMITS),

  units: teach(240)
    .input(inList)
    .query(({ ctx, input }) => unitsOf(ctx.curator, input.list)),

  /** "" stands for the words with no unit, and none chosen for the whole list. */
  chooseUnits: teach(60)
    .input(inList.extend({ units: z.array(unit.or(z.literal(""))).max(500) }))
    .mutation(({ ctx, input }) => chooseUnits(ctx.curator, input.list, input.units)),

  reports: teach(240)
    .input(inList)
    .query(({ ctx, input }) => classReports(ctx.curator, input.list)),

  settleReport: teach(60)
    .input(inList.extend({ word: typedText }))
    .mutation(({ ctx, input }) => settleClassReport(ctx.curator, input.list, input.word)),
});

export const wordsDownload = download(
  "/api/lists/:list/words.:format",
  perMinute(20),
  inList.extend({ format: z.enum(["csv", "xlsx"]) }),
  async ({ ctx, input }) => {
    const playerId = (await ctx.findPlayerId()) ?? refuse("NOT_FOUND", "no-such-list");
    return exportWords(ctx.platform, playerId, input);
  },
);
