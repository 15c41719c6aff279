export type { Board } from "./board";
export { findOwnGame, gameId, markAssisted, type OwnGame } from "./games";
export { startChallengeGame } from "./start";
