import { MAX_COLUMNS, MAX_LINES, MAX_TITLE_ROWS } from "./limits";
import { withoutHalves } from "./markup";
import { UnreadableFile } from "./unreadable-file";

export interface Row {
  /** The line of a text file, or the row of a sheet, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** By column, the readings that Excel keeps out of sight. */
  readonly furigana?: readonly (string | undefined)[];
  /** Where the row is one merged cell, the columns that it covers. */
  readonly banner?: readonly [first: number, last: number];
  /** The columns that hold a formula whose value was not saved. */
  readonly unsaved?: readonly number[];
}

/** A column that holds something and goes into no entry. */
export interface UnusedColumn {
  /** Its header, or "". */
  readonly name: string;
  /** From 1. */
  readonly column: number;
  readonly cells: number;
  /** The first of those cells. */
  readonly line: number;
  readonly text: string;
  /** What the cells were taken for, where that is plain. */
  readonly holds?: Aside;
}

/** What a column may hold that is no word, spelling or meaning. */
export type Aside =
  | "numbers"
  | "media"
  | "levels"
  | "parts-of-speech"
  | "pronunciations"
  | "word-forms"
  | "examples"
  | "topics";

/** What every format is turned into before anything looks for words. */
export interface Table {
  readonly name?: string;
  /** Column names that the format gives apart from its rows: JSON's keys, Anki's `#columns`. */
  readonly names?: readonly string[];
  readonly rows: readonly Row[];
  /** Set where nothing protects a separator inside a cell, so that a meaning may run over several. */
  readonly loose?: { readonly separator: string; readonly isSpacedInProse: boolean };
}

/** Empty, or a ruled line such as the one under a Markdown header. */
const BLANK = /^(?:[-=_:+*─—\s]{3,})?$/;

/** Gathers the rows that hold something, and gives up as soon as there are too many. */
export function rowCollector(maxRows: number) {
  const rows: Row[] = [];
  function add(
    line: number,
    raw: readonly string[],
    extra?: Pick<Row, "furigana" | "banner" | "unsaved">,
  ): void {
    if (line > MAX_LINES) throw new UnreadableFile("too-many-rows", maxRows);
    if (!raw.some(Boolean) && !extra?.unsaved) return;
    const cells = raw.map((cell) => withoutHalves(cell).trim());
    if (cells.every((cell) => BLANK.test(cell)) && !extra?.unsaved) return;
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
    if (rows.push({ line, cells, ...extra }) > maxRows + MAX_TITLE_ROWS) {
      throw new UnreadableFile("too-many-rows", maxRows);
    }
  }
  return { rows, add };
}

/** The number of cells in the longest row. */
export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const share = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;

/** Up to `count` items, spread evenly, so that a sorted file is judged by all of it. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, i) => i % step === 0);
}
