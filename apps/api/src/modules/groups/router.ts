import { LANGUAGE_IDS } from "@itsumoji/core/language";
import { z } from "zod";
import { day, id } from "../../platform/inputs";
import { perHour, perMinute } from "../../platform/limits";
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
import { timeZone } from "../players";
import { asHost, asMember, asTeacher } from "./access";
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

const code = z.string().min(1).max(64);
const ofGroup = z.object({ groupId: id });
const ofMember = ofGroup.extend({ memberId: id });
const ofDay = ofGroup.extend({ day: day.optional() });
const ofPeriod = ofGroup.extend({ days: z.int().min(1).max(366).optional() });
const settings = z.object({ name: shownText(60), list: listId, timeZone });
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

  get: reading.input(ofGroup).query(asMember(describeGroup)),

  board: reading.input(ofDay).query(asMember(dayBoard)),

  week: reading.input(ofDay).query(asMember(weekTable)),

  progress: publicProcedure(perMinute(60)).input(ofGroup).query(asMember(progressOf)),

  renameMember: changing.input(ofMember.extend({ nickname })).mutation(asMember(renameMember)),

  leave: changing.input(ofGroup).mutation(asMember(leaveGroup)),

  redeemPass: publicProcedure(perMinute(10))
    .input(z.object({ code }))
    .mutation(({ ctx, input }) => redeemPass(ctx, input.code)),

  device: reading.query(({ ctx }) => describeDevice(ctx)),

  resumePlace: publicProcedure(perMinute(60))
    .input(ofGroup)
    .mutation(({ ctx, input }) => resumePlace(ctx, input.groupId)),

  clearDevice: publicProcedure(perMinute(60)).mutation(({ ctx }) => handOn(ctx)),

  setRoster: changing
    .input(ofGroup.extend({ names: z.array(nickname).max(QUOTAS.members - 1) }))
    .mutation(asHost(setRoster)),

  freePlace: changing.input(ofMember).mutation(asTeacher(freePlace)),

  addTeacher: changing.input(ofGroup.extend({ nickname })).mutation(asTeacher(addTeacher)),

  archive: changing
    .input(ofGroup.extend({ isArchived: z.boolean().default(true) }))
    .mutation(asTeacher(archiveClass)),

  deletePupils: changing.input(ofGroup).mutation(asTeacher(deletePupils)),

  issuePass: changing.input(ofMember).mutation(asTeacher(issuePass)),

  issueCards: changing.input(ofMember.partial({ memberId: true })).mutation(asTeacher(issueCards)),

  change: changing
    .input(settings.partial({ list: true }).extend(ofGroup.shape))
    .mutation(asHost(changeGroup)),

  renewInvite: changing.input(ofGroup).mutation(asHost(renewInvite)),

  removeMember: changing
    .input(ofMember.extend({ renewsInvite: z.boolean().optional() }))
    .mutation(asHost(removeMember)),

  delete: changing.input(ofGroup).mutation(asHost(deleteGroup)),

  // A mutation, since only a POST can carry the file.
  previewList: withFile.input(classFile).mutation(previewClassList),

  importList: withFile
    .input(classFile.extend({ name: shownText(60), ...listRules.shape }))
    .mutation(importClassList),

  classLists: reading.query(async ({ ctx }) =>
    classListsOf(ctx.platform, await ctx.findPlayerId()),
  ),

  deleteList: changing
    .input(z.object({ list: listId }))
    .mutation(({ ctx, input }) => deleteClassList(ctx.platform, ctx.player.id, input.list)),

  missedWords: publicProcedure(perMinute(20)).input(ofPeriod).query(asHost(missedWords)),
});
