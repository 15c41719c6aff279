// The text of a player's export. Nothing here needs the database, so a worker thread can run it.
import type { GameStatus } from "@itsumoji/core/game";
import { outcomeOf, showsAnswer } from "@itsumoji/core/stats";
import { stringify } from "csv-stringify/sync";

export type GamesFormat = "json" | "csv";

/** The fields that are not passed on as they are. Times are in UTC, and do not say so. */
interface StoredGame {
  readonly status: GameStatus;
  readonly void: boolean;
  readonly answer: string;
  readonly guesses: string[];
  readonly createdAt: string;
  readonly startedAt: string | null;
  readonly finishedAt: string | null;
}

function shownGame({ createdAt: _createdAt, ...game }: StoredGame) {
  const status = outcomeOf(game.status, game.void);
  const timeOf = (text: string | null) => text && new Date(`${text}Z`).toISOString();
  return {
    ...game,
    status,
    answer: showsAnswer(status) ? game.answer : null,
    startedAt: timeOf(game.startedAt),
    finishedAt: timeOf(game.finishedAt),
  };
}

export const asJson = (value: unknown, indent: string) =>
  JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);

/** Some items of one of the export's arrays. */
export const asItems = (rows: readonly unknown[]) =>
  rows.map((row) => `\n    ${asJson(row, "    ")}`).join(",");

const COLUMNS = [
  ...["id", "kind", "list", "listName", "version", "day", "number", "status", "turns", "guesses"],
  ...["answer", "hard", "hints", "assisted", "void", "late", "counts", "startedAt", "finishedAt"],
];

/** With a BOM, or Excel turns kana to rubbish. */
export const csvHeader = () => stringify([COLUMNS], { bom: true, record_delimiter: "windows" });

export function writeGames({ json, format }: { json: string; format: GamesFormat }): string {
  const games = (JSON.parse(json) as StoredGame[]).map(shownGame);
  if (format === "json") return asItems(games);
  const rows = games.map((game) => ({
    ...game,
    turns: game.guesses.length,
    guesses: game.guesses.join(" "),
  }));
  return stringify(rows, {
    columns: COLUMNS,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
