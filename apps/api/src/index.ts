import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./router";
// Brings in the types of the work pool's tasks.
import type {} from "./worker";

export type { Preview } from "./modules/previews/module";
export type { Reason, Reasons } from "./reasons";
export type { AppRouter };
export type ApiInputs = inferRouterInputs<AppRouter>;
export type ApiOutputs = inferRouterOutputs<AppRouter>;
