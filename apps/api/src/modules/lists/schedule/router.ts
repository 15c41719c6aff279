import { z } from "zod";
import { day } from "../../../platform/inputs";
import { router } from "../../../platform/trpc";
import { curate } from "../../audit";
import { inList, typedText } from "../inputs";
import { block, calendar, pin, redraw, reveal, swap, unblock } from "./calendar";
import { lookUpWord } from "./look-up";
import { puzzleResults } from "./results";

const onDay = inList.extend({ day });
const changeOfDay = onDay.extend({ seen: z.string().max(64).optional() });
const onWord = inList.extend({ word: typedText });

export const scheduleRouter = router({
  calendar: curate(300)
    .input(inList.extend({ from: day }))
    .query(({ ctx, input }) => calendar(ctx.curator, input.list, input.from)),

  results: curate(120)
    .input(inList.extend({ cursor: day.nullish() }))
    .query(({ ctx, input }) => puzzleResults(ctx.curator, input.list, input.cursor ?? undefined)),

  reveal: curate(120)
    .input(onDay)
    .mutation(({ ctx, input }) => reveal(ctx.curator, input.list, input.day)),

  pin: curate(120)
    .input(changeOfDay.extend(onWord.shape))
    .mutation(({ ctx, input }) => pin(ctx.curator, input.list, input.day, input.word, input.seen)),

  swap: curate(120)
    .input(changeOfDay.extend({ otherDay: day }))
    .mutation(({ ctx, input }) =>
      swap(ctx.curator, input.list, input.day, input.otherDay, input.seen),
    ),

  redraw: curate(120)
    .input(changeOfDay)
    .mutation(({ ctx, input }) => redraw(ctx.curator, input.list, input.day, input.seen)),

  /** What `block` or `pin` would take this text for. */
  lookUp: curate(300)
    .input(onWord)
    .query(({ ctx, input }) => lookUpWord(ctx.platform, input.list, input.word)),

  block: curate(120)
    .input(onWord)
    .mutation(({ ctx, input }) => block(ctx.curator, input.list, input.word)),

  unblock: curate(120)
    .input(onWord)
    .mutation(({ ctx, input }) => unblock(ctx.curator, input.list, input.word)),
});
