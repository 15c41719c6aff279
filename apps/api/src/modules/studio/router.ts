import { z } from "zod";
import { refuse } from "../../platform/refusal";
import { router } from "../../platform/trpc";
import { auditLog, curate } from "../audit";
import { line, listId } from "../lists";
import { grantAdmin, listAdmins, revokeAdmin } from "./admins";

const adminsRouter = router({
  all: curate(120).query(async ({ ctx }) =>
    (await listAdmins(ctx.platform)).map((admin) => ({ ...admin, own: admin.id === ctx.user.id })),
  ),

  grant: curate(30)
    .input(z.object({ email: line(254) }))
    .mutation(async ({ ctx, input }) => {
      const { status } = await grantAdmin(ctx.platform, input.email, ctx.player.id);
      if (status !== "granted") refuse("BAD_REQUEST", `grant-${status}`);
    }),

  revoke: curate(30)
    .input(z.object({ id: z.string().max(64) }))
    .mutation(({ ctx, input }) => revokeAdmin(ctx.curator, input.id)),
});

export const adminRouter = router({
  admins: adminsRouter,
  audit: curate(120)
    .input(z.object({ list: listId.optional(), cursor: z.uuid().nullish() }))
    .query(({ ctx, input }) => auditLog(ctx.platform, input)),
});
