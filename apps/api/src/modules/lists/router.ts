import { router } from "../../platform/trpc";

export const listsRouter = router({});
