import { LOCALES } from "@itsumoji/core/site";
import { z } from "zod";
import { perMinute } from "../../platform/limits";
import { publicProcedure, router } from "../../platform/trpc";
import { GUIDES } from "./guides";
import { PAGES, sitePage } from "./pages";

export const siteRouter = router({
  page: publicProcedure(perMinute(60))
    .input(z.object({ page: z.enum([...PAGES, ...GUIDES]), locale: z.enum(LOCALES) }))
    .query(({ ctx, input }) => sitePage(ctx.platform, input.page, input.locale)),
});
