import { isDay, isTimeZone } from "@itsumoji/core/calendar";
import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import type { Context } from "../../platform/context";
import { perHour, perMinute } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { playerProcedure, publicProcedure, router } from "../../platform/trpc";
import {
  CLASS_FILE_LIMITS,
  classListsOf,
  deleteClassList,
  importBodyBytes,
  importInput,
  listId,
  listLength,
  listRules,
} from "../lists";
import { archiveClass, deletePupils } from "./archive";
import { issueCards } from "./cards";
import { importClassList, previewClassList } from "./class-lists";
import { describeDevice, handOn, resumePlace } from "./device";
import { changeGroup, createGroup, deleteGroup, describeGroup, playersGroups } from "./groups";
import { describeInvite, joinGroup } from "./joining";
import { leaveGroup, removeMember, renameMember, renewInvite } from "./members";
import { missedWords } from "./missed-words";
import { addTeacher, issuePass, redeemPass } from "./passes";
import { progressOf } from "./progress";
import { QUOTAS } from "./quotas";
import { freePlace, setRoster } from "./roster";
import { nickname, shownText } from "./shown-text";
import { dayBoard, weekTable } from "./standings";

const id = z.string().min(1).max(64);
const code = z.string().min(1).max(64);
const ofGroup = z.object({ groupId: id });
const ofMember = ofGroup.extend({ memberId: id });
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
  mine: reading.query(({ ctx }) => playersGroups(ctx)),

  create: playerProcedure(perHour(30))
    .input(
      settings.extend({
        nickname,
        isClass: z.boolean().optional(),
        awaitsWords: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) => createGroup(ctx.platform, ctx.player.id, input)),

  invite: publicProcedure(perMinute(20))
    .input(z.object({ code }))
    .query(({ ctx, input }) => describeInvite(ctx, input.code)),

  join: playerProcedure(perMinute(20))
    .input(z.object({ code, nickname, isSamePerson: z.boolean().optional() }))
    .mutation(({ ctx, input }) => joinGroup(ctx, input)),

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

  progress: publicProcedure(perMinute(60))
    .input(ofGroup)
    .query(async ({ ctx, input }) => progressOf(ctx.platform, await callerOf(ctx, input))),

  renameMember: changing
    .input(ofMember.extend({ nickname }))
    .mutation(async ({ ctx, input }) =>
      renameMember(ctx.platform, await callerOf(ctx, input), input),
    ),

  leave: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => leaveGroup(ctx.platform, await callerOf(ctx, input))),

  redeemPass: publicProcedure(perMinute(10))
    .input(z.object({ code }))
    .mutation(({ ctx, input }) => redeemPass(ctx, input.code)),

  device: reading.query(({ ctx }) => describeDevice(ctx)),

  resumePlace: publicProcedure(perMinute(60))
    .input(ofGroup)
    .mutation(({ ctx, input }) => resumePlace(ctx, input.groupId)),

  clearDevice: publicProcedure(perMinute(60)).mutation(({ ctx }) => handOn(ctx)),

  // The rest are for the owner, and a class's other teachers.

  setRoster: changing
    .input(ofGroup.extend({ names: z.array(nickname).max(QUOTAS.members - 1) }))
    .mutation(async ({ ctx, input }) =>
      setRoster(ctx.platform, await callerOf(ctx, input), input.names),
    ),

  freePlace: changing
    .input(ofMember)
    .mutation(async ({ ctx, input }) =>
      freePlace(ctx.platform, await callerOf(ctx, input), input.memberId),
    ),

  addTeacher: changing
    .input(ofGroup.extend({ nickname }))
    .mutation(async ({ ctx, input }) =>
      addTeacher(ctx.platform, await callerOf(ctx, input), input.nickname),
    ),

  archive: changing
    .input(ofGroup.extend({ isArchived: z.boolean().default(true) }))
    .mutation(async ({ ctx, input }) =>
      archiveClass(ctx.platform, await callerOf(ctx, input), input.isArchived),
    ),

  deletePupils: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => deletePupils(ctx.platform, await callerOf(ctx, input))),

  issuePass: changing
    .input(ofMember)
    .mutation(async ({ ctx, input }) =>
      issuePass(ctx.platform, await callerOf(ctx, input), input.memberId),
    ),

  issueCards: changing
    .input(ofMember.partial({ memberId: true }))
    .mutation(async ({ ctx, input }) =>
      issueCards(ctx.platform, await callerOf(ctx, input), input.memberId),
    ),

  change: changing
    .input(settings.partial({ list: true }).extend(ofGroup.shape))
    .mutation(async ({ ctx, input }) =>
      changeGroup(ctx.platform, await callerOf(ctx, input), input),
    ),

  renewInvite: changing
    .input(ofGroup)
    .mutation(async ({ ctx, input }) => renewInvite(ctx.platform, await callerOf(ctx, input))),

  removeMember: changing
    .input(ofMember)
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
