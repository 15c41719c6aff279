export type { Board } from "./board";
export { findOwnGame, gameId, markAssisted, type OwnGame, RANKED } from "./games";
export { startChallengeGame } from "./start";
