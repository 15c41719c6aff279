export { type Board, boardOf } from "./board";
export { findOwnGame, gameId, markAssisted, type OwnGame } from "./games";
export { insertGames, type NewGame } from "./sql";
export { newGameId, startChallengeGame } from "./start";
