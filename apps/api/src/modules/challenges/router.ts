import { router } from "../../platform/trpc";

export const challengesRouter = router({});
