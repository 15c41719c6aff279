// Some tables run across the page, with a word in each column.
import { MAX_COLUMNS } from "../limits";
import { type Table, widthOf } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { namedColumn } from "./column-names";
import { usualShape } from "./content";

const MAX_FIELDS = 12;

/** Its first column names its rows, or each row holds one kind of text and they differ. */
export function runsAcross({ rows, names }: Table): boolean {
  if (names || rows.length < 2 || rows.length > MAX_FIELDS) return false;
  const wide = rows.map(({ cells }) => cells.filter(Boolean)).filter(({ length }) => length > 2);
  const [first = []] = wide;
  const named = (cells: readonly string[]) => cells.filter(namedColumn).length;
  if (wide.length < 2 || named(first.slice(1)) > 0) return false;
  const labels = wide.map(([cell = ""]) => cell);
  if (named(labels) > 1 && named(labels) * 2 > labels.length) return true;
  // Two such rows of few cells could as well be a header and one word.
  const shapes = wide.map((cells) => usualShape(cells, 1));
  return first.length > wide.length + 1 && shapes.every(Boolean) && new Set(shapes).size > 1;
}

/** Each column as a row, whose `line` is the column's number. */
export function transposed(table: Table): Table {
  if (table.rows.length > MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
  const rows = Array.from({ length: widthOf(table.rows) }, (_, column) => ({
    line: column + 1,
    cells: table.rows.map(({ cells }) => cells[column] ?? ""),
  }));
  return { ...table, loose: undefined, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}
