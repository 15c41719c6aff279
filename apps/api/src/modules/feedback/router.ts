import { router } from "../../platform/trpc";

export const feedbackRouter = router({});
