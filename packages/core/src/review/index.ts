export type * from "./api";
export { createCoach } from "./coach";
export type { Reason } from "./reason";
export { meanScore } from "./scores";
export { beats, chancesOf, prospectOf } from "./values";
