// Some texts give each word several lines.
import { hintedColumn } from "../layout/column-names";
import { shapeOf } from "../layout/content";
import { type Row, share, type Table } from "../table";

const MAX_FIELDS = 30;

/** `word: crane`, then `meaning: a bird`, and so on for each word, as in notes and YAML. */
export function fromRecords(rows: readonly Row[]): Table | undefined {
  const keyOf = ({ cells }: Row) => (cells[0] ?? "").replace(/^- +/, "").toLowerCase();
  const fields = rows.filter(({ cells }) => cells.length === 2);
  const names = [...new Set(fields.map(keyOf))];
  const isRecords =
    names.length <= Math.min(MAX_FIELDS, fields.length / 2) &&
    names.filter(hintedColumn).length > 1 &&
    rows.every(({ cells }) => cells.length === 2 || /^#|:$/.test(cells[0] ?? ""));
  if (!isRecords) return undefined;
  const records: { line: number; cells: string[] }[] = [];
  for (const row of fields) {
    const at = names.indexOf(keyOf(row));
    const last = records.at(-1);
    const isNew = !last || last.cells[at] || row.cells[0]?.startsWith("- ");
    const record = isNew ? { line: row.line, cells: names.map(() => "") } : last;
    if (isNew) records.push(record);
    record.cells[at] = row.cells[1]?.replace(/^(["'])(.*)\1$/, "$2") ?? "";
  }
  return { rows: records, names };
}

/** A word on one line and its translation on the next, as copied from a page of flash cards. */
export function fromPairs(rows: readonly Row[]): Table | undefined {
  const isJapanese = (row?: Row) => shapeOf(row?.cells[0] ?? "") === "japanese";
  const isPairs =
    rows.length >= 4 &&
    rows.length % 2 === 0 &&
    rows.every((row, i) => i === 0 || isJapanese(row) !== isJapanese(rows[i - 1]));
  if (!isPairs || share(rows, ({ cells }) => cells.length === 1) < 0.8) return undefined;
  const textOf = (row?: Row) => row?.cells.join(" ") ?? "";
  return {
    rows: rows.flatMap((row, i) =>
      i % 2 === 0 ? { line: row.line, cells: [textOf(row), textOf(rows[i + 1])] } : [],
    ),
  };
}

/** A word family: the headword, and indented below it the words that are made from it. */
export function fromFamilies(rows: readonly Row[], text: string): Table | undefined {
  if (!/\n[ \t]+[a-z]/i.test(text)) return undefined;
  const lines = text.split("\n");
  const families: { line: number; head: string; forms: string[] }[] = [];
  for (const { line } of rows) {
    // A count may follow each word.
    const [, indent, word] = /^(\s*)([a-z'-]+)[\s\d]*$/i.exec(lines[line - 1] ?? "") ?? [];
    if (!word || (indent && families.length === 0)) return undefined;
    if (indent) families.at(-1)?.forms.push(word);
    else families.push({ line, head: word, forms: [] });
  }
  // Under a topic, such as Animals, the words are unlike their head.
  const alike = families.flatMap(({ head, forms }) =>
    forms.map((it) => it.includes(head.slice(0, 2))),
  );
  if (share(alike, Boolean) < 0.6) return undefined;
  return {
    names: ["word", "inflections"],
    rows: families.map(({ line, head, forms }) => ({ line, cells: [head, forms.join(", ")] })),
  };
}
