import { router } from "../../platform/trpc";

export const gameRouter = router({});
