import { router } from "../../platform/trpc";

export const wordbookRouter = router({});
