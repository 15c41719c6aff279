// What the `itsumoji` command may use of the API.
import type {} from "./worker";

export type { Counts } from "./operations/backup";
export { backUpSite, grantAdminOnSite, restoreSite } from "./operations/commands";
export { type Config, readConfig } from "./platform/config";
export { exitOnUncaughtError } from "./platform/crash";
export type { Pages } from "./platform/http/pages";
export { OperatorError } from "./platform/operator-error";
export { startServer } from "./server";
