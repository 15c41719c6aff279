import { router } from "../../platform/trpc";

export const wordsRouter = router({});
