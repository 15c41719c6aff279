import { GUESS_LIMITS } from "@itsumoji/core/game";
import { PROMPT_KINDS } from "@itsumoji/core/nudge";
import { LOCALES } from "@itsumoji/core/site";
import { ENTRY_LIMITS } from "@itsumoji/words/reader";
import { z } from "zod";
import type { Context } from "../../platform/context";
import { perHour, perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { wordChoices } from "./choose-words";
import { changeRound } from "./deadlines";
import { endRound, moveRound, removePlayer } from "./hosting";
import { attend, flashCards, play } from "./playing";
import { ROUND_QUOTAS } from "./quotas";
import { roundResults } from "./results";
import { createRound, deleteRound, groupsRounds, previewRound } from "./rounds";
import { watchRound } from "./watch";

const id = z.string().min(1).max(64);
const ofGroup = z.object({ groupId: id });
const ofRound = z.object({ roundId: id });

const instant = z.iso.datetime({ offset: true });
const times = { opensAt: instant.optional(), closesAt: instant.optional() };
const earlier = { missedIn: id.optional(), copyOf: id.optional(), weak: z.boolean().optional() };

const reading = publicProcedure(perMinute(240));
const changing = playerProcedure(perMinute(120));

/** The input, with who is calling. */
const by = async <Input>(ctx: Context, input: Input) => ({
  ...input,
  playerId: await ctx.findPlayerId(),
});

const move = (name: Parameters<typeof moveRound>[2]) =>
  changing
    .input(ofRound.extend({ from: z.int().min(0).max(ROUND_QUOTAS.words).optional() }))
    .mutation(async ({ ctx, input }) =>
      moveRound(ctx.platform, await by(ctx, input), name, input.from),
    );

export const roundsRouter = router({
  all: reading
    .input(ofGroup)
    .query(async ({ ctx, input }) => groupsRounds(ctx.platform, await by(ctx, input))),

  // A stranger is in no group, so these two make no guest.
  attend: reading
    .input(ofRound)
    .mutation(async ({ ctx, input }) => attend(ctx.platform, await by(ctx, input))),

  play: reading
    .input(ofRound)
    .mutation(async ({ ctx, input }) => play(ctx.platform, await by(ctx, input))),

  flashCards: reading
    .input(ofRound)
    .query(async ({ ctx, input }) => flashCards(ctx.platform, await by(ctx, input))),

  results: reading
    .input(ofRound)
    .query(async ({ ctx, input }) => roundResults(ctx.platform, await by(ctx, input))),

  // The rest are for the owner, and a class's other teachers.

  choices: publicProcedure(perMinute(60))
    .input(ofGroup)
    .query(async ({ ctx, input }) => wordChoices(ctx.platform, await by(ctx, input))),

  create: playerProcedure(perHour(120))
    .input(
      ofGroup.extend({
        mode: z.enum(["live", "assigned"]),
        prompt: z.enum(PROMPT_KINDS),
        promptLocale: z.enum(LOCALES).default("en"),
        words: z.array(z.string().trim().min(1).max(64)).min(1).max(ROUND_QUOTAS.words).optional(),
        count: z.int().min(1).max(ROUND_QUOTAS.words).optional(),
        tag: z.string().min(1).max(ENTRY_LIMITS.tagLength).optional(),
        missed: z.boolean().optional(),
        ...earlier,
        maxGuesses: z.int().min(GUESS_LIMITS.min).max(GUESS_LIMITS.max).optional(),
        seconds: z.int().min(10).max(3600).optional(),
        ...times,
        flashCards: z.boolean().default(true),
      }),
    )
    .mutation(async ({ ctx, input }) => createRound(ctx.platform, await by(ctx, input), input)),

  preview: publicProcedure(perMinute(60))
    .input(ofGroup.extend(earlier))
    .query(async ({ ctx, input }) => previewRound(ctx.platform, await by(ctx, input), input)),

  change: changing
    .input(ofRound.extend({ ...times, memberId: id.optional() }))
    .mutation(async ({ ctx, input }) => changeRound(ctx.platform, await by(ctx, input), input)),

  watch: publicProcedure(perMinute(600))
    .input(ofRound)
    .query(async ({ ctx, input }) => watchRound(ctx.platform, await by(ctx, input))),

  next: move("next"),
  reveal: move("reveal"),
  skip: move("skip"),

  end: changing
    .input(ofRound)
    .mutation(async ({ ctx, input }) => endRound(ctx.platform, await by(ctx, input))),

  removePlayer: changing
    .input(ofRound.extend({ memberId: id, removed: z.boolean().default(true) }))
    .mutation(async ({ ctx, input }) => removePlayer(ctx.platform, await by(ctx, input), input)),

  delete: changing
    .input(ofRound)
    .mutation(async ({ ctx, input }) => deleteRound(ctx.platform, await by(ctx, input))),
});
