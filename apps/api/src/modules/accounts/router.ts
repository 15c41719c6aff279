import { z } from "zod";
import { staysSignedIn } from "../../platform/auth";
import { perMinute } from "../../platform/limits";
import { refuse } from "../../platform/refusal";
import { accountProcedure, publicProcedure, router } from "../../platform/trpc";
import { listDevices, signOutDevice } from "./devices";
import { eraseGuest } from "./erase";
import { siteMethods, waysIn } from "./ways-in";

export const accountRouter = router({
  me: publicProcedure(perMinute(240)).query(async ({ ctx }) => {
    const user = await ctx.findUser();
    return {
      playerId: await ctx.findPlayerId(),
      user: user && {
        name: user.name,
        email: user.email,
        emailVerified: user.emailVerified,
        role: user.role,
      },
      ...siteMethods(ctx.platform),
    };
  }),

  security: accountProcedure(perMinute(120)).query(async ({ ctx }) => ({
    ...(await waysIn(ctx.platform, ctx.user)),
    staysSignedIn: staysSignedIn(ctx.platform, ctx.visit),
    devices: await listDevices(ctx.platform, ctx.user),
  })),

  signOutDevice: accountProcedure(perMinute(60))
    .input(z.object({ id: z.string().max(64) }))
    .mutation(({ ctx, input }) => signOutDevice(ctx.platform, ctx.user, input.id)),

  eraseGuest: publicProcedure(perMinute(10)).mutation(async ({ ctx }) => {
    if (await ctx.findUser()) refuse("FORBIDDEN", "not-a-guest");
    const guest = await ctx.findPlayer();
    if (guest) await eraseGuest(ctx.platform, guest.id);
  }),
});
