import { GUESS_LIMITS } from "@itsumoji/core/game";
import { PROMPT_KINDS } from "@itsumoji/core/nudge";
import { LOCALES } from "@itsumoji/core/site";
import { ENTRY_LIMITS } from "@itsumoji/words/reader";
import { z } from "zod";
import { id } from "../../platform/inputs";
import { perHour, perMinute } from "../../platform/limits";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { asHost, asMember } from "../groups";
import { hostingRound, inRound } from "./access";
import { wordChoices } from "./choose-words";
import { changeRound } from "./deadlines";
import { endRound, moveRound, removePlayer } from "./hosting";
import { attend, flashCards, play } from "./playing";
import { ROUND_QUOTAS } from "./quotas";
import { roundResults } from "./results";
import { createRound, deleteRound, groupsRounds, previewRound } from "./rounds";
import { watchRound } from "./watch";

const ofGroup = z.object({ groupId: id });
const ofRound = z.object({ roundId: id });

const instant = z.iso.datetime({ offset: true });
const times = { opensAt: instant.optional(), closesAt: instant.optional() };
const earlier = { missedIn: id.optional(), copyOf: id.optional(), weak: z.boolean().optional() };

const reading = publicProcedure(perMinute(240));
const changing = playerProcedure(perMinute(120));

const moving = changing.input(
  ofRound.extend({ from: z.int().min(0).max(ROUND_QUOTAS.words).optional() }),
);

export const roundsRouter = router({
  all: reading.input(ofGroup).query(asMember(groupsRounds)),

  // A stranger is in no group, so these two make no guest.
  attend: reading.input(ofRound).mutation(inRound(attend)),

  play: reading.input(ofRound).mutation(inRound(play)),

  flashCards: reading.input(ofRound).query(inRound(flashCards)),

  results: reading.input(ofRound).query(inRound(roundResults)),

  choices: publicProcedure(perMinute(60)).input(ofGroup).query(asHost(wordChoices)),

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
    .mutation(asHost(createRound)),

  preview: publicProcedure(perMinute(60))
    .input(ofGroup.extend(earlier))
    .query(asHost(previewRound)),

  change: changing
    .input(ofRound.extend({ ...times, memberId: id.optional() }))
    .mutation(hostingRound(changeRound)),

  watch: publicProcedure(perMinute(600)).input(ofRound).query(hostingRound(watchRound)),

  next: moving.mutation(hostingRound(moveRound("next"))),
  reveal: moving.mutation(hostingRound(moveRound("reveal"))),
  skip: moving.mutation(hostingRound(moveRound("skip"))),

  end: changing.input(ofRound).mutation(hostingRound(endRound)),

  removePlayer: changing
    .input(ofRound.extend({ memberId: id, removed: z.boolean().default(true) }))
    .mutation(hostingRound(removePlayer)),

  delete: changing.input(ofRound).mutation(hostingRound(deleteRound)),
});
