// Finds the words and their numbers in the rows of a list file.
import { isTotalLabel } from "../table";
import { lengthOf, usualLength } from "./check-words";
import { isNumber } from "./numbers";
import { type Quoted, quote } from "./problems";
import type { Row } from "./rows";

const SAMPLE_ROWS = 200;
const MAX_TITLE_ROWS = 10;
const WORD_NAME =
  /^(?:words?|terms?|answers?|guess(?:es)?|solutions?|lemma|headword|単語|語|ことば|読み|よみ)$/i;
const WEIGHT_NAME = /weight|count|freq|chance|prob|score|重み|頻度|回数|確率/i;
const RANK_NAME = /^(?:#|no\.?|id|index|number|順位|番号)$|rank/i;

export interface Layout {
  /** The rows below the header. */
  readonly body: readonly Row[];
  readonly word: number;
  /** Absent where no column holds numbers but for a rank. */
  readonly weight: number | undefined;
  /** Whether the last row calls itself a total. */
  readonly endsInTotal: boolean;
  /** Titles and the header. */
  readonly skipped: readonly Quoted[];
}

export const quoteRow = ({ line, cells }: Row) =>
  quote({ line, text: cells.filter(Boolean).join(" ") });

/** Where `wanted` cells stand in most rows, by column from the left, with the column's cells. */
function columnsOf(rows: readonly Row[], wanted: (cell: string) => boolean) {
  const width = Math.min(SAMPLE_ROWS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => ({
    index,
    cells: rows.map(({ cells }) => cells[index] ?? "").filter((cell) => cell && wanted(cell)),
  })).filter(({ cells }) => cells.length * 2 >= rows.length);
}

/** The line of a header that names its columns, or -1. */
function namedHeader(rows: readonly Row[]): number {
  return rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }, at) => {
    const names = cells.filter((cell) => [WORD_NAME, WEIGHT_NAME].some((it) => it.test(cell)));
    if (names.length === 0 || cells.some(isNumber)) return false;
    // "words", "guess" and "count" are words too, unless they look unlike the rows below them.
    const below = rows[at + 1]?.cells ?? [];
    const isUnlike = (cell: string, column: number) =>
      lengthOf(cell) !== lengthOf(below[column] ?? "") ||
      (/^[A-Z][a-z]/.test(cell) && !/^[A-Z][a-z]/.test(below[column] ?? ""));
    const isOfWords = rows.slice(0, at).some((row) => lengthOf(row.cells.join(" ")) > 0) && at > 1;
    return !isOfWords && cells.some((cell, column) => cell && isUnlike(cell, column));
  });
}

export function findLayout(rows: readonly Row[]): Layout {
  const headerAt = namedHeader(rows);
  const header = rows[headerAt]?.cells ?? [];
  const rest = rows.slice(headerAt + 1);
  const sample = rest.slice(0, SAMPLE_ROWS);
  const texts = columnsOf(sample, (cell) => !isNumber(cell));
  const variety = ({ cells }: { cells: string[] }) => new Set(cells.filter(lengthOf)).size;
  const word =
    texts.find(({ index }) => WORD_NAME.test(header[index] ?? ""))?.index ??
    texts.sort((a, b) => variety(b) - variety(a))[0]?.index ??
    Math.max(0, sample[0]?.cells.findIndex(Boolean) ?? 0);

  const numbers = columnsOf(sample, isNumber).filter(({ index }) => index !== word);
  const unranked = numbers.filter(({ index }) => !RANK_NAME.test(header[index] ?? ""));
  const countsUp = ({ cells }: { cells: string[] }) =>
    cells.every((cell, at) => Number(cell) === Number(cells[0]) + at);
  const weight = (
    unranked.find(({ index }) => WEIGHT_NAME.test(header[index] ?? "")) ??
    unranked.find((column) => !countsUp(column)) ??
    unranked.at(-1)
  )?.index;

  // Whatever it is called, a header has text above a column of numbers, and a title has spaces.
  const length = usualLength(sample.map(({ cells }) => cells[word] ?? ""));
  const isData = ({ cells }: Row) =>
    numbers.length > 0
      ? numbers.some(({ index }) => isNumber(cells[index])) ||
        (cells.filter(Boolean).length === 1 && lengthOf(cells[word] ?? "") === length)
      : texts.length > 1 || cells.join(" ").trim().split(" ").length === 1;
  const start = headerAt >= 0 ? 0 : Math.max(0, rest.slice(0, MAX_TITLE_ROWS).findIndex(isData));
  return {
    body: rest.slice(start),
    word,
    weight,
    endsInTotal: rest.length > 1 && isTotalLabel(rest.at(-1)?.cells.find(Boolean) ?? ""),
    skipped: rows
      .slice(0, headerAt + 1 + start)
      .filter(({ line }) => line > 0)
      .map(quoteRow),
  };
}

/** "total" is a word too. Its row is a sum where no other number of the column is larger. */
export function isSum(numbers: readonly number[]): boolean {
  const last = numbers.at(-1) ?? 0;
  return !(last < numbers.slice(0, -1).reduce((sum, number) => sum + (number || 0), 0) * 0.99);
}
