export { type Board, boardOf } from "./board";
export {
  answersOf,
  findOwnGame,
  gameId,
  isWithdrawn,
  markAssisted,
  type OwnGame,
  WITHDRAWAL,
} from "./games";
export { insertGames, type NewGame } from "./sql";
export { startChallengeGame } from "./start";
