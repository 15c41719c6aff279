import { FOUR_BOARDS, GUESS_LIMITS } from "@itsumoji/core/game";
import { z } from "zod";
import { day } from "../../platform/inputs";
import { perMinute } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { listId } from "../lists";
import { renewGuestCookie, timeZone } from "../players";
import { boardOf } from "./board";
import { findOwnGame, gameId } from "./games";
import { guess } from "./guess";
import { uploadPractice } from "./practice";
import { startGame } from "./start";

/** Long enough for eight kana in romaji, with spaces around. */
const word = z.string().max(64);

const options = { hard: z.boolean().optional(), hints: z.boolean().optional() };

export const gameRouter = router({
  start: playerProcedure(perMinute(240))
    .input(
      z.object({
        list: listId,
        timeZone,
        day: day.optional(),
        boards: z.literal([1, FOUR_BOARDS.boards]).optional(),
        ...options,
      }),
    )
    .mutation(({ ctx, input }) => {
      renewGuestCookie(ctx.platform, ctx.visit, ctx.player);
      return startGame(ctx.platform, ctx.player.id, input);
    }),

  get: publicProcedure(perMinute(240))
    .input(z.object({ gameId }))
    .query(async ({ ctx, input }) => {
      const player = (await ctx.findPlayer()) ?? refuse("NOT_FOUND", "no-such-game");
      const own = await findOwnGame(ctx.platform, player.id, input.gameId);
      return boardOf(own, ctx.platform.clock.now());
    }),

  guess: playerProcedure(perMinute(240))
    .input(
      z.object({
        gameId,
        turn: z
          .int()
          .min(1)
          .max(GUESS_LIMITS.max + 1),
        word,
        imeStyle: z.boolean().optional(),
        ...options,
      }),
    )
    .mutation(({ ctx, input }) => guess(ctx.platform, ctx.player.id, input)),

  uploadPractice: playerProcedure(perMinute(120))
    .input(
      z.object({
        id: z.uuid(),
        list: listId,
        version: z.int32().min(1),
        answer: word,
        otherAnswers: z
          .array(word)
          .length(FOUR_BOARDS.boards - 1)
          .optional(),
        guesses: z.array(word).min(1).max(GUESS_LIMITS.max),
        hard: z.boolean(),
        hints: z.boolean(),
        assisted: z.boolean().default(false),
        finishedAt: z.iso.datetime({ offset: true }),
      }),
    )
    .mutation(({ ctx, input }) => uploadPractice(ctx.platform, ctx.player.id, input)),
});
