import { outcomeOf, showsAnswer } from "@itsumoji/core/stats";
import type { Db } from "../../../platform/database/database";
import { csv } from "../../../platform/http/downloads";
import { gamePages, gamesOnPage, type StoredGame } from "../sql";

function shownGame(game: StoredGame) {
  const status = outcomeOf(game.status, game.void);
  return { ...game, status, answer: showsAnswer(status) ? game.answer : null };
}

/** The games that a player made a guess in, oldest first, a page at a time. */
export async function* playedGames(db: Db, playerId: string) {
  for (const page of await gamePages(db, playerId))
    yield (await gamesOnPage(db, page)).map(shownGame);
}

const COLUMNS = [
  ...(["id", "kind", "list", "listName", "version", "day", "number", "status", "turns"] as const),
  ...(["guesses", "answer", "hard", "hints", "assisted", "void", "late", "counts"] as const),
  ...(["startedAt", "finishedAt"] as const),
];

async function* gameRows(db: Db, playerId: string) {
  for await (const games of playedGames(db, playerId)) {
    yield games.map((game) => {
      const cells = { ...game, turns: game.guesses.length, guesses: game.guesses.join(" ") };
      return COLUMNS.map((column) => String(cells[column] ?? ""));
    });
  }
}

export const gamesAsCsv = (db: Db, playerId: string) => csv(COLUMNS, gameRows(db, playerId));
