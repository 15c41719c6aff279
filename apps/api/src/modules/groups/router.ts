import { isDay, isTimeZone } from "@itsumoji/core/calendar";
import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import type { Context } from "../../platform/context";
import { perHour, perMinute } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import { importBodyBytes, importInput } from "../importing";
import { listId, listLength, listRules } from "../lists";
import { forgetGuestCookie } from "../players";
import { classListsOf, deleteClassList, importClassList, previewClassList } from "./class-lists";
import { changeGroup, createGroup, deleteGroup, describeGroup, playersGroups } from "./groups";
import {
  describeInvite,
  joinGroup,
  leaveGroup,
  removeMember,
  renameMember,
  renewInvite,
} from "./members";
import { missedWords } from "./missed-words";
import { bringBack, clearDevice, issuePass, placesAway, redeemPass } from "./places";
import { CLASS_FILE_LIMITS } from "./quotas";
import { nickname, shownText } from "./shown-text";
import { dayBoard, weekTable } from "./standings";

const id = z.string().min(1).max(64);
const code = z.string().min(1).max(64);
const ofGroup = z.object({ groupId: id });
const ofDay = ofGroup.extend({
  day: z.string().max(10).refine(isDay, "Expected a date as YYYY-MM-DD").optional(),
});
const ofPeriod = ofGroup.extend({ days: z.int().min(1).max(366).optional() });
const settings = z.object({
  name: shownText(60),
  list: listId,
  timeZone: z.string().max(64).refine(isTimeZone, "Expected an IANA time zone, such as Asia/Tokyo"),
});
const classFile = importInput(CLASS_FILE_LIMITS)
  .omit({ role: true })
  .extend({
    ...ofGroup.shape,
    language: z.enum(LANGUAGE_IDS),
    length: listLength,
  });

const withFile = playerProcedure(perMinute(30), { bodyBytes: importBodyBytes(CLASS_FILE_LIMITS) });
const reading = publicProcedure(perMinute(120));
const changing = playerProcedure(perMinute(60));

const callerOf = async (ctx: Context, { groupId }: { groupId: string }) => ({
  groupId,
  playerId: await ctx.findPlayerId(),
});
const teacherOf = async (ctx: Context, input: { groupId: string }) => ({
  groupId: input.groupId,
  playerId: (await ctx.findPlayerId()) ?? refuse("NOT_FOUND", "no-such-group"),
  address: ctx.visit.address,
});

export const groupsRouter = router({
  mine: reading.query(async ({ ctx }) => playersGroups(ctx.platform, await ctx.findPlayerId())),

  create: playerProcedure(perHour(30))
    .input(settings.extend({ nickname }))
    .mutation(({ ctx, input }) => createGroup(ctx.platform, ctx.player.id, input)),

  invite: publicProcedure(perMinute(20))
    .input(z.object({ code }))
    .query(async ({ ctx, input }) =>
      describeInvite(ctx.platform, await ctx.findPlayerId(), input.code),
    ),

  join: playerProcedure(perMinute(20))
    .input(z.object({ code, nickname }))
    .mutation(({ ctx, input }) => joinGroup(ctx.platform, ctx.player.id, input)),

  get: reading
    .input(ofGroup)
    .query(async ({ ctx, input }) => describeGroup(ctx.platform, await callerOf(ctx, input))),

  board: reading
    .input(ofDay)
    .query(async ({ ctx, input }) => dayBoard(ctx.platform, await callerOf(ctx, input), input.day)),

  week: reading
    .input(ofDay)
    .query(async ({ ctx, input }) =>
      weekTable(ctx.platform, await callerOf(ctx, input), input.day),
    ),

  renameMember: changing
    .input(ofGroup.extend({ memberId: id, nickname }))
    .mutation(async ({ ctx, input }) =>
      renameMember(ctx.platform, await callerOf(ctx, input), input),
    ),

  leave: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => leaveGroup(ctx.platform, await callerOf(ctx, input))),

  redeemPass: playerProcedure(perMinute(10))
    .input(z.object({ code }))
    .mutation(({ ctx, input }) =>
      redeemPass(ctx.platform, { ...ctx.player, address: ctx.visit.address }, input.code),
    ),

  placesAway: reading.query(async ({ ctx }) => placesAway(ctx.platform, await ctx.findPlayerId())),

  bringBack: changing
    .input(ofGroup)
    .mutation(({ ctx, input }) => bringBack(ctx.platform, ctx.player.id, input.groupId)),

  clearDevice: changing.mutation(async ({ ctx }) => {
    await clearDevice(ctx.platform, ctx.player);
    forgetGuestCookie(ctx.visit);
  }),

  // The rest are the owner's.

  issuePass: changing
    .input(ofGroup.extend({ memberId: id }))
    .mutation(async ({ ctx, input }) =>
      issuePass(ctx.platform, await callerOf(ctx, input), input.memberId),
    ),

  change: changing
    .input(settings.extend(ofGroup.shape))
    .mutation(async ({ ctx, input }) =>
      changeGroup(ctx.platform, await callerOf(ctx, input), input),
    ),

  renewInvite: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => renewInvite(ctx.platform, await callerOf(ctx, input))),

  removeMember: changing
    .input(ofGroup.extend({ memberId: id }))
    .mutation(async ({ ctx, input }) =>
      removeMember(ctx.platform, await callerOf(ctx, input), input.memberId),
    ),

  delete: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => deleteGroup(ctx.platform, await callerOf(ctx, input))),

  // A mutation, since only a POST can carry the file.
  previewList: withFile
    .input(classFile)
    .mutation(async ({ ctx, input }) =>
      previewClassList(ctx.platform, await teacherOf(ctx, input), input),
    ),

  importList: withFile
    .input(
      classFile.extend({
        name: shownText(60),
        ...listRules.shape,
      }),
    )
    .mutation(async ({ ctx, input }) =>
      importClassList(ctx.platform, await teacherOf(ctx, input), input),
    ),

  classLists: reading.query(async ({ ctx }) =>
    classListsOf(ctx.platform, await ctx.findPlayerId()),
  ),

  deleteList: changing
    .input(z.object({ list: listId }))
    .mutation(({ ctx, input }) => deleteClassList(ctx.platform, ctx.player.id, input.list)),

  missedWords: publicProcedure(perMinute(20))
    .input(ofPeriod)
    .query(async ({ ctx, input }) =>
      missedWords(ctx.platform, await callerOf(ctx, input), input.days),
    ),
});
