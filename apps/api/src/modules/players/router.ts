import { router } from "../../platform/trpc";

export const playerRouter = router({});
