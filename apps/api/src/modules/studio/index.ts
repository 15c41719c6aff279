export { type Grant, grantAdmin } from "./admins";
export { audit, type Curator } from "./audit";
export { curate } from "./inputs";
