import { router } from "../../platform/trpc";

export const adminRouter = router({});
