import { MAX_COLUMNS, MAX_LINES, MAX_TITLE_ROWS } from "./limits";
import { UnreadableFile } from "./unreadable-file";

export interface Row {
  /** The line of a text file, or the row of a sheet, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** What every format is turned into before anything looks for words. */
export interface Table {
  readonly name?: string;
  /** Column names that the format gives apart from its rows: JSON's keys, Anki's `#columns`. */
  readonly names?: readonly string[] | undefined;
  readonly rows: readonly Row[];
  /** Whether the cells are HTML, as in Anki's export. */
  readonly html?: boolean;
}

/** Empty, or a ruled line such as the one under a Markdown header. */
const BLANK = /^(?:[-=_:+*─\s]{3,})?$/;

/** Gathers the rows that hold something, and gives up as soon as there are too many. */
export function rowCollector(maxRows: number) {
  const rows: Row[] = [];
  function add(line: number, raw: readonly string[]): void {
    if (line > MAX_LINES) throw new UnreadableFile("too-many-rows", maxRows);
    if (!raw.some(Boolean)) return;
    const cells = raw.map((cell) => cell.trim());
    if (cells.every((cell) => BLANK.test(cell))) return;
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
    if (rows.push({ line, cells }) > maxRows + MAX_TITLE_ROWS) {
      throw new UnreadableFile("too-many-rows", maxRows);
    }
  }
  return { rows, add };
}

export const share = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.length === 0 ? 0 : items.filter(test).length / items.length;

/** Up to `count` items, spread evenly, so that a sorted file is judged by all of it. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const step = Math.ceil(items.length / count);
  return items.filter((_, i) => i % step === 0);
}
