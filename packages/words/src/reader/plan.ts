import type { ListLength } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { hintedColumn } from "./column-names";
import { isExportHeader } from "./export";
import {
  type ColumnUse,
  columnNamed,
  findColumns,
  findHeader,
  isComment,
  isRomaji,
  sampleColumn,
} from "./layout";
import { MAX_TITLE_ROWS } from "./limits";
import { type RowRules, readRow } from "./read-row";
import { blocksOf, findRepeatedColumns } from "./side-by-side";
import { type Row, share, spread, type Table } from "./table";
import { type CellRules, hasCardBack } from "./word-cell";

/** Where the words stand in a file. It is detected, and a curator may correct any part of it. */
export interface Layout {
  readonly sheet: number;
  /** 0 where the file has no header. */
  readonly headerLine: number;
  readonly columns: readonly ColumnUse[];
}

export interface PlanOptions {
  readonly language: LanguageId;
  readonly length: ListLength;
  readonly layout?: { readonly [Part in keyof Layout]?: Layout[Part] | undefined } | undefined;
  /** The column of words, by its header or its number. */
  readonly column?: string | undefined;
}

/** In `library, second sense` with no quotes, the meaning goes on to the end of its row. */
function withOverflow(
  uses: ColumnUse[],
  { loose }: Table,
  rows: readonly Row[],
  headers: readonly string[],
): ColumnUse[] {
  const end = uses.lastIndexOf("meaning") + 1;
  if (!loose || end === 0 || headers.length > end) return uses;
  const overflows =
    uses.slice(end).every((use) => use === "ignore") &&
    (loose.isSpacedInProse ||
      headers.length === end ||
      rows.some(({ cells }) => cells.length === end));
  return overflows ? uses.fill("meaning", end) : uses;
}

/** Decides how a table is read: its header, its columns, and the rules for its cells. */
export function planTable(table: Table, options: PlanOptions) {
  const { column, length } = options;
  const language = languages[options.language];
  const glossed =
    language.hasSpellings &&
    share(spread(table.rows, 50), ({ cells }) => hasCardBack(cells)) >= 0.5;
  const cellRules: CellRules = { language, length, glossed };
  const namedLine = table.rows
    .slice(0, MAX_TITLE_ROWS)
    .find(({ cells }) => column && !/^\d+$/.test(column) && cells.includes(column))?.line;
  const headerLine = options.layout?.headerLine ?? namedLine ?? findHeader(table, cellRules);
  const headers = table.rows.find(({ line }) => line === headerLine)?.cells ?? table.names ?? [];
  const body = table.rows.filter((row) => row.line > headerLine);
  const data = body.filter((row) => !isComment(row));
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const wordColumn = column === undefined ? undefined : columnNamed(column, headers, width);
  const isUnnamed = column === undefined && !headers.some(hintedColumn);
  const columns =
    options.layout?.columns ??
    (isUnnamed ? findRepeatedColumns(data, width, cellRules) : undefined) ??
    withOverflow(findColumns(data, headers, cellRules, wordColumn), table, data, headers);
  const rules = {
    ...cellRules,
    headers,
    romaji: isRomaji(sampleColumn(data, columns.indexOf("word")), cellRules),
    html: table.html ?? false,
    separator: table.loose?.separator,
    exported: isExportHeader(headers),
  };
  const blocks = blocksOf(columns).map((uses): RowRules => ({ ...rules, columns: uses }));
  // The last block of a sheet is often shorter than the others.
  const isFilled = ({ cells }: Row, { columns }: RowRules) =>
    cells.some((cell, i) => cell && ["word", "spelling", "meaning"].includes(columns[i] ?? ""));
  function read(row: Row) {
    const filled = blocks.length > 1 ? blocks.filter((block) => isFilled(row, block)) : blocks;
    return (filled.length > 0 ? filled : blocks.slice(0, 1)).flatMap((block) =>
      readRow(row, block),
    );
  }
  return { headerLine, headers, columns, body, read };
}
