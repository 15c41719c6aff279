// A file is opened as tables (formats/), each table's layout is found (layout/), each row is read
// (read-row.ts, cells/), and the rows of one word are merged.
import type { LanguageId } from "@itsumoji/core/language";
import { type OpenedFile, openFile } from "./formats/open-file";
import { type Layout, type Plan, type PlanOptions, planTable } from "./layout/plan";
import { findSheet, otherLanguage } from "./layout/survey";
import { FILE_LIMITS, type FileLimits, MAX_TITLE_ROWS, textSize } from "./limits";
import { mergeInfo } from "./merge";
import type { Question, RowRefusal, RowWord } from "./read-row";
import { type Row, type UnusedColumn, widthOf } from "./table";
import { UnreadableFile } from "./unreadable-file";

export interface ReadOptions extends PlanOptions {
  /** Overrides detection. A name that `encodingNamed` gives. */
  readonly encoding?: string;
  readonly limits?: Partial<FileLimits>;
}

type Refusal = RowRefusal & { readonly line: number };
type FoundWord = RowWord & { readonly line: number };

export interface Reading extends Pick<OpenedFile, "format" | "encoding"> {
  /** A workbook's sheets, or a deck's note types. */
  readonly sheets: readonly string[];
  readonly layout: Layout;
  readonly headers: readonly string[];
  /** The first rows as they stand, for choosing the header and the columns. */
  readonly top: readonly Pick<Row, "line" | "cells">[];
  /** How many rows stand below the header. */
  readonly rows: number;
  /** Each word once, in the file's order. */
  readonly words: readonly FoundWord[];
  /** Later rows of a word, whose spellings and meanings went into its first. */
  readonly repeats: readonly FoundWord[];
  readonly refused: readonly Refusal[];
  /** Kanji with several common readings, whether or not one has been chosen. */
  readonly asked: readonly Question[];
  readonly unused: readonly UnusedColumn[];
  /** Set where the file seems to be in another language than the list. */
  readonly otherLanguage: LanguageId | null;
}

const clip = (text: string) =>
  text.length > 120 ? `${[...text.slice(0, 240)].slice(0, 119).join("")}…` : text;

/** Gathers words, merges their repeats, and gives up as soon as a limit is passed. */
function wordCollector(limits: FileLimits) {
  const words = new Map<string, FoundWord>();
  const repeats: FoundWord[] = [];
  const refused: Refusal[] = [];
  const asked = new Map<string, Question>();
  let size = 0;
  function addWord(line: number, found: RowWord): void {
    size += textSize(found);
    if (size > limits.text) throw new UnreadableFile("too-much-text", limits.text);
    const first = words.get(found.word);
    const info = mergeInfo(first, found);
    if (!info) return void refused.push({ line, text: found.word, reason: "too-long" });
    const role = first?.role === "answer" ? "answer" : (found.role ?? first?.role);
    words.set(found.word, { ...(first ?? { ...found, line }), ...info, role });
    if (first) repeats.push({ ...found, line });
  }
  function add(line: number, found: RowWord | RowRefusal): void {
    if (found.question) asked.set(found.question.spelling, found.question);
    if ("reason" in found) refused.push({ line, ...found, text: clip(found.text) });
    else addWord(line, found);
    if (words.size > limits.rows || repeats.length + refused.length > limits.rows * 3) {
      throw new UnreadableFile("too-many-rows", limits.rows);
    }
  }
  return {
    add,
    result: () => ({ words: [...words.values()], repeats, refused, asked: [...asked.values()] }),
  };
}

function unusedColumns({ data, headers, layout, asideOf }: Plan): UnusedColumn[] {
  return Array.from({ length: widthOf(data) }, (_, i) => i).flatMap((i) => {
    const isUnused = (layout.columns[i] ?? "ignore") === "ignore";
    const rows = isUnused ? data.filter(({ cells }) => cells[i]) : [];
    const [first] = rows;
    if (!first) return [];
    const [name, text] = [clip(headers[i] ?? ""), clip(first.cells[i] ?? "")];
    return { name, column: i + 1, cells: rows.length, line: first.line, text, ...asideOf(i) };
  });
}

/**
 * Reads a curator's file. Every row that holds something is the header, or comes back as a word,
 * a repeat or a refusal, and every cell that none of them takes is counted as unused.
 * Rejects with `UnreadableFile` where the file as a whole cannot be used.
 */
export async function readWords(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const limits = { ...FILE_LIMITS, ...options.limits };
  const { format, encoding, tables, hidden = [] } = await openFile(bytes, limits, options.encoding);
  const sheet = options.layout?.sheet ?? findSheet(tables, options);
  const table = tables[sheet];
  if (!table?.rows.length) throw new UnreadableFile("file-empty");
  const plan = planTable(table, options);
  const others = tables.filter((other) => other !== table);
  // A deck's note types are all read, where a workbook's other sheets are only named.
  const alsoRead = format === "deck" ? others : [];
  const plans = [
    plan,
    ...alsoRead.map((it) => planTable(it, { ...options, layout: undefined, column: undefined })),
  ];
  const rows = plans.reduce((sum, { body }) => sum + body.length, 0);
  if (rows > limits.rows) throw new UnreadableFile("too-many-rows", limits.rows);

  const { add, result } = wordCollector(limits);
  for (const { table, read } of plans) {
    for (const row of table.rows) for (const found of read(row)) add(row.line, found);
  }
  for (const { name = "" } of format === "deck" ? [] : others) {
    add(1, { text: name, reason: "other-sheet" });
  }
  for (const name of hidden) add(1, { text: name, reason: "hidden-sheet" });

  return {
    format,
    encoding,
    sheets: tables.flatMap(({ name }) => name ?? []),
    layout: { sheet, ...plan.layout },
    headers: plan.headers.map(clip),
    top: plan.table.rows
      .slice(0, MAX_TITLE_ROWS + 5)
      .map(({ line, cells }) => ({ line, cells: cells.map(clip) })),
    rows,
    ...result(),
    unused: unusedColumns(plan),
    otherLanguage: otherLanguage(plan.table, options.language),
  };
}
