// Tries a sample of a file in other ways: on each of its sheets, and in the other language.
import { LANGUAGE_IDS, type LanguageId } from "@itsumoji/core/language";
import { MAX_TITLE_ROWS } from "../limits";
import { share, spread, type Table } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { hintedColumn } from "./column-names";
import { SAMPLE_ROWS } from "./content";
import { type PlanOptions, planTable } from "./plan";

/** The sheet with the most words: a workbook often begins with a cover or notes. */
export function findSheet(tables: readonly Table[], options: PlanOptions): number {
  if (tables.length === 1) return 0;
  const yields = tables.map((table) => {
    try {
      const { body, read } = planTable(table, { ...options, layout: undefined });
      const sample = spread(body, SAMPLE_ROWS);
      const found = sample.flatMap(read).filter((it) => "word" in it);
      return (found.length / Math.max(1, sample.length)) * body.length;
    } catch (error) {
      if (error instanceof UnreadableFile) return -1;
      throw error;
    }
  });
  return yields.indexOf(Math.max(...yields));
}

/** The share of rows that hold a word of the language, of any length, in a column meant for words. */
function fitOf(table: Table, language: LanguageId): number {
  const { body, read, headers, layout } = planTable(table, {
    language,
    length: "any",
    layout: { across: false },
  });
  if (hintedColumn(headers[layout.columns.indexOf("word")] ?? "") === "meaning") return 0;
  return share(body, (row) =>
    read(row).some(
      (it) =>
        "word" in it || ["wrong-length", "no-reading", "several-readings"].includes(it.reason),
    ),
  );
}

/** The language that the file is in, where that is plainly not the one asked for. */
export function otherLanguage(table: Table, asked: LanguageId): LanguageId | null {
  const [top, rest] = [table.rows.slice(0, MAX_TITLE_ROWS), table.rows.slice(MAX_TITLE_ROWS)];
  const sample = { ...table, rows: [...top, ...spread(rest, SAMPLE_ROWS)] };
  const own = fitOf(sample, asked);
  if (own >= 0.5) return null;
  return (
    LANGUAGE_IDS.find((id) => id !== asked && fitOf(sample, id) >= Math.max(0.5, own * 2)) ?? null
  );
}
