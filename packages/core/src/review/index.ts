export { Coach } from "./coach";
export type { Reason } from "./reason";
export { type LineTurn, type Review, type ReviewedTurn, reviewGame, solverLine } from "./review";
export { meanScore } from "./scores";
