import { stringify } from "csv-stringify/sync";
import type { Db } from "../../../platform/database/database";

export async function exportGames(db: Db, playerId: string) {
  const games = await db.game.findMany({
    where: { playerId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    include: { list: { select: { name: true } }, puzzle: { select: { number: true, void: true } } },
  });
  return games.map((game) => ({
    id: game.id,
    kind: game.kind,
    list: game.listId,
    listName: game.list.name,
    version: game.version,
    day: game.day,
    number: game.puzzle?.number ?? null,
    status: game.status,
    guesses: game.guesses,
    answer: game.status === "playing" ? null : game.answer,
    hard: game.hard,
    hints: game.hints,
    assisted: game.assisted,
    void: game.puzzle?.void ?? false,
    late: game.late,
    counts: game.counts === true,
    startedAt: game.startedAt,
    finishedAt: game.finishedAt,
  }));
}

type ExportedGame = Awaited<ReturnType<typeof exportGames>>[number];

const COLUMNS = [
  ...["id", "kind", "list", "listName", "version", "day", "number", "status", "turns", "guesses"],
  ...["answer", "hard", "hints", "assisted", "void", "late", "counts", "startedAt", "finishedAt"],
];

/** As Excel wants it: a BOM, or kana turn to rubbish, and no cell that starts a formula. */
export function gamesAsCsv(games: readonly ExportedGame[]): string {
  const rows = games.map((game) => ({
    ...game,
    turns: game.guesses.length,
    guesses: game.guesses.join(" "),
  }));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String, date: (date) => date.toISOString() },
  });
}
