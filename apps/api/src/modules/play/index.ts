export { type Board, boardOf } from "./board";
export { findOwnGame, gameId, markAssisted, type OwnGame } from "./games";
export { newGameId, startChallengeGame } from "./start";
