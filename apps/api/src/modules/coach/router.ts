import { router } from "../../platform/trpc";

export const coachRouter = router({});
