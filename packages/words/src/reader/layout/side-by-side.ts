// To fit a page, a sheet often repeats its columns: word, meaning, word, meaning.
import { type CellRules, hasKanji } from "../cells/candidate";
import { type Row, share, spread } from "../table";
import { type ColumnUse, findColumns } from "./columns";
import { holdsWord, sampleColumn, usualShape } from "./content";

const MAX_BLOCK_WIDTH = 8;

/** What a column with no header seems to hold. */
function markOf(rows: readonly Row[], index: number, rules: CellRules): string {
  const cells = sampleColumn(rows, index);
  if (cells.length === 0) return "";
  if (share(cells, (cell) => holdsWord(cell, rules, "any")) > 0.8) return "words";
  const shape = usualShape(cells, 0.6) ?? "text";
  return shape === "japanese" && share(cells, hasKanji) > 0.3 ? "kanji" : shape;
}

/** The uses of all columns, where a table with no header is one block several times over. */
export function findRepeatedColumns(
  rows: readonly Row[],
  width: number,
  rules: CellRules,
): ColumnUse[] | undefined {
  if (width < 4) return undefined;
  const sample = spread(rows, 50);
  const marks = Array.from({ length: width }, (_, i) => markOf(sample, i, rules));
  const margin = Math.max(0, marks.findIndex(Boolean));
  for (let period = 2; period <= MAX_BLOCK_WIDTH && margin + period * 2 - 1 <= width; period++) {
    if (!marks.every((mark, i) => i < margin + period || mark === marks[i - period])) continue;
    const block = sample.map((row) => ({ ...row, cells: row.cells.slice(0, margin + period) }));
    const uses = findColumns(block, [], rules);
    const word = uses.indexOf("word");
    // An example sentence and its translation look like a second block, but quote the word.
    const quotes = ({ cells }: Row) =>
      !!cells[word] && !!cells[word + period]?.includes(cells[word]);
    const isRepeated =
      (uses.includes("meaning") || uses.includes("spelling")) &&
      marks[word + period] === "words" &&
      share(sample, quotes) <= 0.5;
    const useOf = (i: number) => (i < margin ? undefined : uses[margin + ((i - margin) % period)]);
    return isRepeated ? marks.map((_, i) => useOf(i) ?? "ignore") : undefined;
  }
  return undefined;
}

/** The same uses, once for each block and with the other blocks ignored. Usually there is one. */
export function blocksOf(columns: readonly ColumnUse[]): (readonly ColumnUse[])[] {
  const count = (use: ColumnUse, end?: number) =>
    columns.slice(0, end).filter((it) => it === use).length;
  const blocks = count("word");
  if (blocks < 2 || (count("meaning") < 2 && count("spelling") < 2)) return [columns];
  // The second meaning goes with the second word. A single column of lessons serves every block.
  const owners = columns.map((use, i) =>
    count(use) === 1 ? undefined : Math.floor(count(use, i) * Math.min(1, blocks / count(use))),
  );
  return Array.from({ length: blocks }, (_, block) =>
    columns.map((use, i) => ((owners[i] ?? block) === block ? use : "ignore")),
  );
}
