import { outcomeOf, showsAnswer } from "@itsumoji/core/stats";
import type { Db } from "../../../platform/database/database";
import { type IdPage, idsOf, PAGE } from "../../../platform/database/pages";
import { csv } from "../../../platform/http/downloads";

const readGames = (db: Db, ids: string[]) =>
  db.game.findMany({
    where: { id: { in: ids } },
    include: { list: { select: { name: true } }, puzzle: { select: { number: true, void: true } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });

function shownGame(game: Awaited<ReturnType<typeof readGames>>[number]) {
  const { id, kind, version, day, guesses, hard, hints, assisted, late, puzzle } = game;
  const isVoid = puzzle?.void ?? false;
  const status = outcomeOf(game.status, isVoid);
  return {
    ...{ id, kind, list: game.listId, listName: game.list.name, version, day },
    ...{ number: puzzle?.number ?? null, status, guesses },
    answer: showsAnswer(status) ? game.answer : null,
    ...{ hard, hints, assisted, void: isVoid, late, counts: game.counts === true },
    startedAt: game.startedAt?.toISOString() ?? null,
    finishedAt: game.finishedAt?.toISOString() ?? null,
  };
}

/** The games that a player made a guess in, oldest first, a page at a time. */
export async function* playedGames(db: Db, playerId: string) {
  // No index has this order, so it is worked out once.
  const pages = await db.$queryRaw<IdPage[]>`
    SELECT json_agg(id)::text AS ids FROM (
      SELECT id, (row_number() OVER (ORDER BY "createdAt", id) - 1) / ${PAGE} AS page
      FROM "Game" WHERE "playerId" = ${playerId} AND turns > 0
    ) numbered GROUP BY page ORDER BY page`;
  for (const page of pages) yield (await readGames(db, idsOf(page))).map(shownGame);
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
