export type * from "./api";
export { formatClue, parseClue } from "./notation";
export { createSolver } from "./solver";
