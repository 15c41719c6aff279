import type { Sender } from "../../../platform/context";
import { nextPage } from "../../../platform/database/pages";
import type { Platform } from "../../../platform/platform";
import { csvHeader, type GamesFormat } from "./write-games";

const PAGE = 1000;

/**
 * The games that a player made a guess in, oldest first, as the text of a page at a time. Each page
 * goes to a worker thread as the one JSON text that the database made of it.
 */
export async function* playedGames({ sql, pool }: Platform, by: Sender, format: GamesFormat) {
  const pages = await sql<{ ids: string }>`
    SELECT array_agg(id)::text AS ids FROM (
      SELECT id, (row_number() OVER (ORDER BY "createdAt", id) - 1) / ${PAGE} AS page
      FROM "Game" WHERE "playerId" = ${by.playerId} AND turns > 0
    ) numbered GROUP BY page ORDER BY page`;
  for (const { ids } of pages) {
    await nextPage();
    const [page] = await sql<{ games: string | null }>`
      SELECT json_agg(game ORDER BY "createdAt", id)::text AS games FROM (
        SELECT g.id, g.kind, g."listId" AS list, l.name AS "listName", g.version, g.day, z.number,
          g.status, g.guesses, g.answer, g.hard, g.hints, g.assisted, z.void IS TRUE AS void, g.late,
          g.counts IS TRUE AS counts, g."startedAt", g."finishedAt", g."createdAt"
        FROM "Game" g JOIN "List" l ON l.id = g."listId"
        LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
        WHERE g.id = ANY(${ids}::text[])
      ) game`;
    if (page?.games) yield await pool.run("writeGames", { json: page.games, format }, { by });
  }
}

export async function* gamesAsCsv(platform: Platform, by: Sender): AsyncGenerator<string> {
  yield csvHeader();
  yield* playedGames(platform, by, "csv");
}
