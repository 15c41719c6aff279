import { checkWords, lengthOf, usualLength } from "./check-words";
import { findLayout, isSum, quoteRow } from "./layout";
import { isNumber, readNumbers } from "./numbers";
import type { ListProblem, Quoted } from "./problems";
import { type Row, readRows } from "./rows";

export interface WordList {
  /** As written, each once, in the file's order. */
  readonly words: string[];
  /** Titles, a header and a total. */
  readonly skipped: readonly Quoted[];
}

const cellsOf = (rows: readonly Row[]) =>
  rows.flatMap(({ line, cells }) => cells.filter(Boolean).map((text) => ({ line, text })));

/** Whether a row may hold several words, where a table has one column of them. */
function isGrid(rows: readonly Row[]): boolean {
  const texts = cellsOf(rows.slice(0, 200)).map(({ text }) => text);
  const length = usualLength(texts);
  const words = texts.filter((text) => lengthOf(text) === length);
  if (texts.some(isNumber) && !texts.every(isNumber)) return false;
  return rows.length === 1 || words.length > texts.length * 0.8;
}

function endsInSum(rows: readonly Row[]): boolean {
  const column = rows.at(-1)?.cells.findIndex(isNumber) ?? -1;
  const numbers = readNumbers(rows.map(({ cells }) => cells[column] ?? ""));
  return column >= 0 && (typeof numbers === "number" || isSum(numbers));
}

/** Reads a list for the solver, in any alphabet: words in lines or in a table's column, or JSON. */
export function readWordList(bytes: Uint8Array, encoding?: string): WordList | ListProblem {
  const rows = readRows(bytes, encoding);
  if (!Array.isArray(rows)) return rows;
  const { body, word, endsInTotal, skipped } = findLayout(rows);
  const total = endsInTotal && endsInSum(body) ? body.slice(-1) : [];
  const data = body.slice(0, body.length - total.length);
  const list = checkWords(
    data.some(({ cells }) => cells.length > 1) && isGrid(data)
      ? cellsOf(data)
      : data.map((row) => ({ line: row.line, text: row.cells[word] || quoteRow(row).text })),
  );
  return "words" in list ? { ...list, skipped: [...skipped, ...total.map(quoteRow)] } : list;
}
