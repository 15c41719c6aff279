import type { ListLength } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { isTotalLabel } from "@itsumoji/core/table";
import type { CellRules } from "../cells/candidate";
import { hasCardBack } from "../cells/card-back";
import { isExportHeader } from "../export";
import { MAX_TITLE_ROWS } from "../limits";
import {
  type RefusalReason,
  type RowRefusal,
  type RowRules,
  type RowWord,
  readRow,
} from "../read-row";
import { type Row, share, spread, type Table, widthOf } from "../table";
import { runsAcross, transposed } from "./across";
import { hintedColumn } from "./column-names";
import { type ColumnUse, columnNamed, findColumns } from "./columns";
import { contentOf, isRomaji, sampleColumn } from "./content";
import { findHeader, findHeadings, isComment } from "./header";
import { blocksOf, findRepeatedColumns } from "./side-by-side";

/** Where the words stand in a file. It is detected, and a curator may correct any part of it. */
export interface Layout {
  readonly sheet: number;
  /** Each word has a column and not a row. The other parts are then of the table turned round. */
  readonly across: boolean;
  /** 0 where the file has no header. */
  readonly headerLine: number;
  readonly columns: readonly ColumnUse[];
}

export interface PlanOptions {
  readonly language: LanguageId;
  readonly length: ListLength;
  readonly layout?: Partial<Layout>;
  /** The column of words, by its header or its number. */
  readonly column?: string;
  /** By spelling, the choice among several common readings. */
  readonly readings?: Readonly<Record<string, string>>;
}

const isOfEntry = (use?: ColumnUse) => use === "word" || use === "spelling" || use === "meaning";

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

/** "total" is a word too. It is one where it has a meaning, or is written like the others in a list with none. */
function isTotal({ cells }: Row, isLast: boolean, columns: readonly ColumnUse[]): boolean {
  const [label = "", ...rest] = cells.filter(Boolean);
  if (
    !isTotalLabel(label.slice(0, 40).replace(/\d.*/, "")) ||
    rest.some((cell) => /\p{L}{2}|\p{sc=Han}/u.test(cell) && !/^\d/.test(cell))
  )
    return false;
  if (columns.includes("meaning")) return isLast || rest.length > 0;
  return isLast && rest.length > 0 && label !== "total" && label !== "sum";
}

function findLayout(table: Table, rules: CellRules, { column, layout }: PlanOptions) {
  const namedLine = table.rows
    .slice(0, MAX_TITLE_ROWS)
    .find(({ cells }) => column && !/^\d+$/.test(column) && cells.includes(column))?.line;
  const headerLine = layout?.headerLine ?? namedLine ?? findHeader(table, rules);
  const headers = table.rows.find(({ line }) => line === headerLine)?.cells ?? table.names ?? [];
  const body = table.rows.filter((row) => row.line > headerLine);
  const rows = body.filter((row) => !isComment(row));
  const top = table.names ? undefined : table.rows[0];
  const headings = findHeadings(isExportHeader(headers) ? [] : rows, top, rules);
  const data = rows.filter((row) => !headings.has(row));
  // A total would make a column look less filled than it is.
  const typical = data.filter(({ cells }, i) => i === 0 || !isTotalLabel(cells[0] ?? ""));
  const width = Math.max(headers.length, widthOf(body));
  const wordColumn = column === undefined ? undefined : columnNamed(column, headers, width);
  const isUnnamed = column === undefined && !headers.some(hintedColumn);
  const columns =
    layout?.columns ??
    (isUnnamed ? findRepeatedColumns(typical, width, rules) : undefined) ??
    withOverflow(findColumns(typical, headers, rules, wordColumn), table, typical, headers);
  return { headerLine, headers, columns, body, data, headings };
}

/** Decides how a table is read: its direction, header and columns, and the rules for its cells. */
export function planTable(given: Table, options: PlanOptions) {
  const across = options.layout?.across ?? runsAcross(given);
  const table = across ? transposed(given) : given;
  const language = languages[options.language];
  const glossed =
    language.hasSpellings &&
    share(spread(table.rows, 50), ({ cells }) => hasCardBack(cells)) >= 0.5;
  const cellRules: CellRules = { language, length: options.length, glossed };
  const { headerLine, headers, columns, body, data, headings } = findLayout(
    table,
    cellRules,
    options,
  );
  const words = sampleColumn(data, columns.indexOf("word"));
  const rules = {
    ...cellRules,
    headers,
    romaji: isRomaji(words, cellRules),
    capitals: words.some((it) => /[A-Z]{5}/.test(it)) && !words.some((it) => /[a-z]/.test(it)),
    separator: table.loose?.separator,
    exported: isExportHeader(headers),
    readings: options.readings ?? {},
  };
  const blocks = blocksOf(columns).map((uses): RowRules => ({ ...rules, columns: uses }));

  /** Why a whole row holds no word. */
  function rowProblem(row: Row): RefusalReason | undefined {
    const { cells, banner } = row;
    // Joined files and printed pages repeat their header.
    const isHeader = headers.length > 1 && headers.every((header, i) => header === cells[i]);
    // A cell that is merged across the words and their meanings heads a section.
    const isHeading = banner && columns.slice(banner[0] + 1, banner[1] + 1).includes("meaning");
    if (row.line < headerLine || headings.has(row) || isHeader || isHeading) return "title";
    if (isComment(row)) return "comment";
    if (!rules.exported && isTotal(row, row === data.at(-1), columns)) return "total";
    const isNeeded = (column: number) => cells.length === 0 || isOfEntry(columns[column]);
    return row.unsaved?.some(isNeeded) ? "formula" : undefined;
  }

  function read(row: Row): (RowWord | RowRefusal)[] {
    if (row.line === headerLine) return [];
    const reason = rowProblem(row);
    if (reason) return [{ text: row.cells.filter(Boolean).join(", "), reason }];
    // The last block of a sheet is often shorter than the others.
    const isFilled = ({ columns }: RowRules) =>
      row.cells.some((cell, i) => cell && isOfEntry(columns[i]));
    const filled = blocks.length > 1 ? blocks.filter(isFilled) : blocks;
    return (filled.length > 0 ? filled : blocks.slice(0, 1)).flatMap((it) => readRow(row, it));
  }

  function asideOf(column: number) {
    const holds = contentOf(data, column, columns.indexOf("word"), cellRules);
    return holds === "text" || holds === "spellings" ? {} : { holds };
  }
  return { table, layout: { across, headerLine, columns }, headers, body, data, read, asideOf };
}

export type Plan = ReturnType<typeof planTable>;
