// What the published package has at `@itsumoji/core/game`. The site itself uses index.ts.
export { createGame, type Game, type GameOptions, type GuessReply } from "./create-game";
