import { router } from "../../platform/trpc";

export const statsRouter = router({});
