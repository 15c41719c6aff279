import { z } from "zod";
import { staysSignedIn } from "../../platform/auth";
import { cancelEmailChange } from "../../platform/auth/open-links";
import { perMinute } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { accountProcedure, publicProcedure, router } from "../../platform/trpc";
import { callersPlace } from "../players";
import { listDevices, signOutDevice } from "./devices";
import { eraseGuest } from "./erase";
import { announceChange } from "./events";
import { claimGuest, describeGuest, leaveGuestOut } from "./guest-here";
import { describeReset, newestConfirmation } from "./links";
import { siteMethods, waysIn } from "./ways-in";

export const accountRouter = router({
  me: publicProcedure(perMinute(240)).query(async ({ ctx }) => {
    const user = await ctx.findUser();
    return {
      // A device that has only a pupil's code goes by that place, and is not told the pupil's id.
      playerId: (await ctx.findPlayerId()) ?? (await callersPlace(ctx))?.id ?? null,
      user: user && {
        name: user.name,
        email: user.email,
        emailVerified: user.emailVerified,
        role: user.role,
      },
      ...siteMethods(ctx.platform),
    };
  }),

  guest: publicProcedure(perMinute(120)).query(({ ctx }) => describeGuest(ctx.platform, ctx.visit)),

  leaveGuestOut: publicProcedure(perMinute(60))
    .input(z.object({ isLeftOut: z.boolean() }))
    .mutation(({ ctx, input }) => leaveGuestOut(ctx.platform, ctx.visit, input.isLeftOut)),

  claimGuest: accountProcedure(perMinute(20)).mutation(({ ctx }) =>
    claimGuest(ctx.platform, ctx.visit, ctx.player.id),
  ),

  security: accountProcedure(perMinute(120)).query(async ({ ctx }) => ({
    ...(await waysIn(ctx.platform, ctx.user)),
    staysSignedIn: staysSignedIn(ctx.platform, ctx.visit),
    devices: await listDevices(ctx.platform, ctx.user),
    confirmation: await newestConfirmation(ctx.platform, ctx.user),
  })),

  cancelEmailChange: accountProcedure(perMinute(60)).mutation(async ({ ctx }) => {
    await cancelEmailChange(ctx.platform.db, ctx.user.id);
    await announceChange(ctx.platform, ctx.user.id);
  }),

  resetLink: publicProcedure(perMinute(60))
    .input(z.object({ token: z.string().max(200) }))
    .query(({ ctx, input }) => describeReset(ctx.platform, input.token)),

  signOutDevice: accountProcedure(perMinute(60))
    .input(z.object({ id: z.string().max(64) }))
    .mutation(({ ctx, input }) => signOutDevice(ctx.platform, ctx.user, input.id)),

  eraseGuest: publicProcedure(perMinute(10)).mutation(async ({ ctx }) => {
    const player = await ctx.findPlayer();
    if (player && !player.guest) refuse("FORBIDDEN", "not-a-guest");
    if (player?.elsewhere?.length) refuse("NOT_FOUND", "place-elsewhere");
    if (player) await eraseGuest(ctx.platform, player.id);
  }),
});
