import { outcomeOf, showsAnswer } from "@itsumoji/core/stats";
import { stringify } from "csv-stringify/sync";
import type { Db } from "../../../platform/database/database";

/** Games in one query. Prisma sends a parameter for each, and a query may have only so many. */
const PAGE = 1000;

async function readGames(db: Db, ids: string[]) {
  const games = await db.game.findMany({
    where: { id: { in: ids } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { list: { select: { name: true } }, puzzle: { select: { number: true, void: true } } },
  });
  return games.map((game) => {
    const status = outcomeOf(game.status, game.puzzle?.void ?? false);
    return {
      id: game.id,
      kind: game.kind,
      list: game.listId,
      listName: game.list.name,
      version: game.version,
      day: game.day,
      number: game.puzzle?.number ?? null,
      status,
      guesses: game.guesses,
      answer: showsAnswer(status) ? game.answer : null,
      hard: game.hard,
      hints: game.hints,
      assisted: game.assisted,
      void: game.puzzle?.void ?? false,
      late: game.late,
      counts: game.counts === true,
      startedAt: game.startedAt,
      finishedAt: game.finishedAt,
    };
  });
}

/** The games that a player made a guess in, oldest first, a page at a time. */
export async function* playedGames(db: Db, playerId: string) {
  const [{ ids }] = await db.$queryRaw<[{ ids: string[] }]>`
    SELECT ARRAY(
      SELECT id FROM "Game" WHERE "playerId" = ${playerId} AND turns > 0 ORDER BY "createdAt", id
    ) AS ids`;
  for (let i = 0; i < ids.length; i += PAGE) yield await readGames(db, ids.slice(i, i + PAGE));
}

const COLUMNS = [
  ...["id", "kind", "list", "listName", "version", "day", "number", "status", "turns", "guesses"],
  ...["answer", "hard", "hints", "assisted", "void", "late", "counts", "startedAt", "finishedAt"],
];

/** As Excel wants it: a BOM, or kana turn to rubbish, and no cell that starts a formula. */
export async function* gamesAsCsv(db: Db, playerId: string): AsyncGenerator<string> {
  yield stringify([COLUMNS], { bom: true, record_delimiter: "windows" });
  for await (const games of playedGames(db, playerId)) {
    const rows = games.map((game) => ({
      ...game,
      turns: game.guesses.length,
      guesses: game.guesses.join(" "),
    }));
    yield stringify(rows, {
      columns: COLUMNS,
      record_delimiter: "windows",
      quoted_match: /[\r\n]/,
      escape_formulas: true,
      cast: { boolean: String, date: (date) => date.toISOString() },
    });
  }
}
