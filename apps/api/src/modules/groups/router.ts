import { router } from "../../platform/trpc";

export const groupsRouter = router({});
