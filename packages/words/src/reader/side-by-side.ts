// To fit a page, a sheet often repeats its columns: word, meaning, word, meaning.
import { hintedColumn, unnumbered } from "./column-names";
import { type ColumnUse, describeColumn, findColumns } from "./layout";
import { type Row, share, spread } from "./table";
import type { CellRules } from "./word-cell";

const MAX_BLOCK_WIDTH = 8;

/** What a column with no header seems to hold. */
function contentOf(rows: readonly Row[], index: number, rules: CellRules): string {
  const column = describeColumn(rows, index, "", { ...rules, length: "any" });
  if (column.filled === 0) return "";
  if (column.playable > 0.8) return "words";
  if (column.latin > 0.5) return "latin";
  return column.kanji > 0.3 ? "kanji" : column.prose > 0.5 ? "prose" : "numbers";
}

/** The uses of all columns, where the table is one block of columns several times over. */
export function findRepeatedColumns(
  rows: readonly Row[],
  headers: readonly string[],
  width: number,
  rules: CellRules,
): ColumnUse[] | undefined {
  if (width < 4) return undefined;
  const sample = spread(rows, 50);
  const isHeaded = headers.some((header) => hintedColumn(header));
  const marks = Array.from({ length: width }, (_, i) =>
    isHeaded ? unnumbered(headers[i]) : contentOf(sample, i, rules),
  );
  const margin = Math.max(0, marks.findIndex(Boolean));
  for (let period = 2; period <= MAX_BLOCK_WIDTH && margin + period * 2 - 1 <= width; period++) {
    if (!marks.every((mark, i) => i < margin + period || mark === marks[i - period])) continue;
    const block = sample.map((row) => ({ ...row, cells: row.cells.slice(0, margin + period) }));
    const uses = findColumns(block, headers.slice(0, margin + period), rules);
    const word = uses.indexOf("word");
    // An example sentence and its translation look like a second block, but quote the word.
    const quotes = ({ cells }: Row) =>
      !!cells[word] && !!cells[word + period]?.includes(cells[word]);
    const isBlock = uses.includes("meaning") || uses.includes("spelling");
    if (!isBlock || word + period >= width || (!isHeaded && marks[word] !== "words"))
      return undefined;
    if (share(sample, quotes) > 0.5) return undefined;
    return marks.map(
      (_, i) => (i < margin ? undefined : uses[margin + ((i - margin) % period)]) ?? "ignore",
    );
  }
  return undefined;
}

/** The same uses, once for each block and with the other blocks ignored. Usually there is one. */
export function blocksOf(columns: readonly ColumnUse[]): (readonly ColumnUse[])[] {
  const count = (use: ColumnUse) => columns.filter((it) => it === use).length;
  if (count("word") < 2 || (count("meaning") < 2 && count("spelling") < 2)) return [columns];
  // A single column of lessons or roles serves every block.
  const isShared = (use: ColumnUse) => use === "ignore" || count(use) === 1;
  const leading = columns.find((use) => !isShared(use));
  const starts = columns.flatMap((use, i) => (use === leading ? i : []));
  if (starts.length !== count("word")) return [columns];
  return starts.map((start, n) =>
    columns.map((use, i) =>
      isShared(use) || (i >= start && i < (starts[n + 1] ?? columns.length)) ? use : "ignore",
    ),
  );
}
