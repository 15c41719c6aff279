export { Coach } from "./coach";
export { type ReviewedTurn, reviewGame, solverLine } from "./review";
export { meanScore } from "./scores";
