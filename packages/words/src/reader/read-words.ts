import type { ListLength } from "@itsumoji/core/game";
import { type LanguageId, languages } from "@itsumoji/core/language";
import { isExportHeader } from "./export";
import { type OpenedFile, openFile } from "./formats/open-file";
import {
  type ColumnUse,
  columnNamed,
  findColumns,
  findHeader,
  isComment,
  isRomaji,
  sampleColumn,
} from "./layout";
import { FILE_LIMITS, type FileLimits, MAX_TITLE_ROWS } from "./limits";
import { mergeInfo } from "./merge";
import { type RefusalReason, type RowRules, type RowWord, readRow } from "./read-row";
import { type Row, spread, type Table } from "./table";
import { UnreadableFile } from "./unreadable-file";
import type { CellRules } from "./word-cell";

/** Where the words stand in a file. It is detected, and a curator may correct any part of it. */
export interface Layout {
  readonly sheet: number;
  /** 0 where the file has no header. */
  readonly headerLine: number;
  readonly columns: readonly ColumnUse[];
}

export interface ReadOptions {
  readonly language: LanguageId;
  readonly length: ListLength;
  readonly layout?: { readonly [Part in keyof Layout]?: Layout[Part] | undefined } | undefined;
  /** The column of words, by its header or its number. */
  readonly column?: string | undefined;
  /** Overrides detection. A name that `encodingNamed` gives. */
  readonly encoding?: string | undefined;
  readonly limits?: Partial<FileLimits> | undefined;
}

export interface Refusal {
  readonly line: number;
  readonly text: string;
  readonly reason: RefusalReason;
}

export type FoundWord = RowWord & { readonly line: number };

export interface Reading extends Pick<OpenedFile, "format" | "encoding"> {
  readonly sheets: readonly string[];
  readonly layout: Layout;
  readonly headers: readonly string[];
  /** The first rows as they stand, for choosing the header and the columns. */
  readonly top: readonly Row[];
  /** Each word once, in the file's order. */
  readonly words: readonly FoundWord[];
  /** Later rows of a word, whose spellings and meanings went into its first. */
  readonly repeats: readonly FoundWord[];
  readonly refused: readonly Refusal[];
}

const clip = (text: string) =>
  text.length > 120 ? `${[...text.slice(0, 240)].slice(0, 119).join("")}…` : text;

function planTable(table: Table, options: ReadOptions) {
  const cellRules: CellRules = { language: languages[options.language], length: options.length };
  const { column } = options;
  const namedLine = table.rows
    .slice(0, MAX_TITLE_ROWS)
    .find(({ cells }) => column && !/^\d+$/.test(column) && cells.includes(column))?.line;
  const headerLine = options.layout?.headerLine ?? namedLine ?? findHeader(table, cellRules);
  const headers = table.rows.find(({ line }) => line === headerLine)?.cells ?? table.names ?? [];
  const body = table.rows.filter((row) => row.line > headerLine);
  const data = body.filter((row) => !isComment(row));
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const wordColumn = column === undefined ? undefined : columnNamed(column, headers, width);
  const columns = options.layout?.columns ?? findColumns(data, headers, cellRules, wordColumn);
  const rules: RowRules = {
    ...cellRules,
    columns,
    headers,
    romaji: isRomaji(sampleColumn(data, columns.indexOf("word")), cellRules),
    html: table.html ?? false,
    exported: isExportHeader(headers),
  };
  return { headerLine, headers, body, rules };
}

/** The sheet with the most words: a workbook often begins with a cover or notes. */
function findSheet(tables: readonly Table[], options: ReadOptions): number {
  if (tables.length === 1) return 0;
  const yields = tables.map((table) => {
    try {
      const { body, rules } = planTable(table, { ...options, layout: undefined });
      const sample = spread(body, 300);
      const found = sample
        .flatMap(({ cells }) => readRow(cells, rules))
        .filter((it) => "word" in it);
      return (found.length / Math.max(1, sample.length)) * body.length;
    } catch (error) {
      if (error instanceof UnreadableFile) return -1;
      throw error;
    }
  });
  return yields.indexOf(Math.max(...yields));
}

/**
 * Reads a curator's file. Every row that holds something is the header, or comes back as a word,
 * a repeat or a refusal. Throws `UnreadableFile` where the file as a whole cannot be used.
 */
export function readWords(bytes: Uint8Array, options: ReadOptions): Reading {
  const limits = { ...FILE_LIMITS, ...options.limits };
  const { format, encoding, tables } = openFile(bytes, limits, options.encoding);
  const sheet = options.layout?.sheet ?? findSheet(tables, options);
  const table = tables[sheet];
  if (!table?.rows.length) throw new UnreadableFile("file-empty");
  const { headerLine, headers, body, rules } = planTable(table, options);
  if (body.length > limits.rows) throw new UnreadableFile("too-many-rows", limits.rows);

  const words = new Map<string, FoundWord>();
  const repeats: FoundWord[] = [];
  const refused: Refusal[] = [];
  const refuse = (line: number, text: string, reason: RefusalReason) =>
    refused.push({ line, text: clip(text), reason });

  for (const row of table.rows) {
    const { line, cells } = row;
    const text = () => cells.filter(Boolean).join(", ");
    if (line === headerLine) continue;
    // Joined files and printed pages repeat their header.
    const isHeader = headers.length > 1 && headers.every((header, i) => header === cells[i]);
    if (line < headerLine || isHeader) refuse(line, text(), "title");
    else if (isComment(row)) refuse(line, text(), "comment");
    else {
      for (const found of readRow(cells, rules)) {
        if ("reason" in found) {
          refuse(line, found.text, found.reason);
          continue;
        }
        const first = words.get(found.word);
        const info = mergeInfo(first, found);
        const role = first?.role === "answer" ? "answer" : (found.role ?? first?.role);
        if (!info) refuse(line, found.word, "too-long");
        else words.set(found.word, { ...info, role, line: first?.line ?? line });
        if (info && first) repeats.push({ ...found, line });
      }
    }
    if (words.size > limits.rows || repeats.length + refused.length > limits.rows * 3) {
      throw new UnreadableFile("too-many-rows", limits.rows);
    }
  }
  for (const other of tables) if (other !== table) refuse(1, other.name ?? "", "other-sheet");

  return {
    format,
    encoding,
    sheets: tables.flatMap(({ name }) => name ?? []),
    layout: { sheet, headerLine, columns: rules.columns },
    headers: headers.map(clip),
    top: table.rows
      .slice(0, MAX_TITLE_ROWS + 5)
      .map((row) => ({ ...row, cells: row.cells.map(clip) })),
    words: [...words.values()],
    repeats,
    refused,
  };
}
