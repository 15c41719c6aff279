import type { LanguageId } from "@itsumoji/core/language";
import { type OpenedFile, openFile } from "./formats/open-file";
import { isComment } from "./layout";
import { FILE_LIMITS, type FileLimits, MAX_TITLE_ROWS, textSize } from "./limits";
import { mergeInfo } from "./merge";
import { type Layout, type PlanOptions, planTable } from "./plan";
import type { RefusalReason, RowWord } from "./read-row";
import { findSheet, otherLanguage } from "./survey";
import { type Row, type UnusedColumn, unusedCollector } from "./table";
import { UnreadableFile } from "./unreadable-file";

export interface ReadOptions extends PlanOptions {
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
  readonly top: readonly Pick<Row, "line" | "cells">[];
  /** Each word once, in the file's order. */
  readonly words: readonly FoundWord[];
  /** Later rows of a word, whose spellings and meanings went into its first. */
  readonly repeats: readonly FoundWord[];
  readonly refused: readonly Refusal[];
  readonly unused: readonly UnusedColumn[];
  /** Set where the file seems to be in another language than the list. */
  readonly otherLanguage: LanguageId | null;
}

const clip = (text: string) =>
  text.length > 120 ? `${[...text.slice(0, 240)].slice(0, 119).join("")}…` : text;

/**
 * Reads a curator's file. Every row that holds something is the header, or comes back as a word,
 * a repeat or a refusal, and every cell that none of them takes is counted as unused. Throws `UnreadableFile` where the file as a whole cannot be used.
 */
export function readWords(bytes: Uint8Array, options: ReadOptions): Reading {
  const limits = { ...FILE_LIMITS, ...options.limits };
  const { format, encoding, tables, hidden = [] } = openFile(bytes, limits, options.encoding);
  const sheet = options.layout?.sheet ?? findSheet(tables, options);
  const table = tables[sheet];
  if (!table?.rows.length) throw new UnreadableFile("file-empty");
  const { headerLine, headers, columns, body, read } = planTable(table, options);
  if (body.length > limits.rows) throw new UnreadableFile("too-many-rows", limits.rows);

  const words = new Map<string, FoundWord>();
  const repeats: FoundWord[] = [];
  const refused: Refusal[] = [];
  const unused = unusedCollector();
  let size = 0;
  const refuse = (line: number, text: string, reason: RefusalReason) =>
    refused.push({ line, text: clip(text), reason });

  for (const row of table.rows) {
    const { line, cells, banner } = row;
    const text = () => cells.filter(Boolean).join(", ");
    if (line === headerLine) continue;
    // Joined files and printed pages repeat their header.
    const isHeader = headers.length > 1 && headers.every((header, i) => header === cells[i]);
    // A cell that is merged across the words and their meanings heads a section.
    const isHeading = banner && columns.slice(banner[0] + 1, banner[1] + 1).includes("meaning");
    if (line < headerLine || isHeader || isHeading) refuse(line, text(), "title");
    else if (isComment(row)) refuse(line, text(), "comment");
    else {
      for (const [i, cell] of cells.entries()) {
        const isUnused = cell && (columns[i] ?? "ignore") === "ignore";
        if (isUnused) unused.note(i, headers[i] ?? "", line, cell);
      }
      for (const found of read(row)) {
        if ("reason" in found) {
          refuse(line, found.text, found.reason);
          continue;
        }
        size += textSize(found);
        if (size > limits.text) throw new UnreadableFile("too-much-text", limits.text);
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
  for (const name of hidden) refuse(1, name, "hidden-sheet");

  return {
    format,
    encoding,
    sheets: tables.flatMap(({ name }) => name ?? []),
    layout: { sheet, headerLine, columns },
    headers: headers.map(clip),
    top: table.rows
      .slice(0, MAX_TITLE_ROWS + 5)
      .map(({ line, cells }) => ({ line, cells: cells.map(clip) })),
    words: [...words.values()],
    repeats,
    refused,
    unused: [...(table.unused ?? []), ...unused.columns()].map((it) => ({
      ...it,
      name: clip(it.name),
      text: clip(it.text),
    })),
    otherLanguage: otherLanguage(table, options.language),
  };
}
