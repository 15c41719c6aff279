import { FILE_LIMITS } from "@itsumoji/words/reader";
import { router } from "../../../platform/trpc";
import { importBodyBytes, importInput } from "../../importing";
import { curate, inList } from "../inputs";
import { applyImport, listRefusals, previewImport } from "./importing";

const withFile = curate(60, importBodyBytes(FILE_LIMITS)).input(
  importInput(FILE_LIMITS).extend(inList.shape),
);

// All are mutations, since only a POST can carry the file.
export const importRouter = router({
  preview: withFile.mutation(({ ctx, input }) => previewImport(ctx.platform, input.list, input)),
  refusals: withFile.mutation(({ ctx, input }) => listRefusals(ctx.platform, input.list, input)),
  commit: withFile.mutation(({ ctx, input }) => applyImport(ctx.curator, input.list, input)),
});
