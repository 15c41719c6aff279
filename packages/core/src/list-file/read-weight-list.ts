import { isWeight } from "../solver/weights";
import { foldWord } from "../tiles";
import { checkWords } from "./check-words";
import { findLayout, isSum, quoteRow } from "./layout";
import { readNumbers } from "./numbers";
import type { Quoted, WeightsProblem } from "./problems";
import type { WordList } from "./read-word-list";
import { readRows } from "./rows";

export interface WeightList extends WordList {
  /** The possible answers, as written. A word of `words` that is not among them has a weight of zero. */
  readonly weights: Record<string, number>;
  /** The rows whose words the list lacks. */
  readonly leftOut: readonly Quoted[];
}

interface WeightOptions {
  readonly encoding?: string;
  /** The words that may be guessed. Without them, the file's words must make a list. */
  readonly list?: readonly string[];
  /** Whose rules fold case, in matching words to the list. */
  readonly locale?: string;
}

/** Reads a table or JSON object of words and numbers. A repeated word's weights add up. */
export function readWeightList(
  bytes: Uint8Array,
  { encoding, list, locale }: WeightOptions = {},
): WeightList | WeightsProblem {
  const rows = readRows(bytes, encoding);
  if (!Array.isArray(rows)) return rows;
  const { body, word, weight = -1, endsInTotal, skipped } = findLayout(rows);
  const numbers = readNumbers(body.map(({ cells }) => cells[weight] ?? ""));
  if (typeof numbers === "number") {
    return { problem: "unclear-number", ...quoteRow(body[numbers] ?? { line: 0, cells: [] }) };
  }
  const total = endsInTotal && isSum(numbers) ? body.slice(-1) : [];
  const listed = list && new Set(list.map((it) => foldWord(it, locale)));
  const weights = new Map<string, number>();
  const [kept, leftOut]: [Quoted[], Quoted[]] = [[], []];
  for (const [at, row] of body.slice(0, body.length - total.length).entries()) {
    const [cell, value] = [{ line: row.line, text: row.cells[word] ?? "" }, numbers[at]];
    if (listed && !listed.has(foldWord(cell.text, locale))) leftOut.push(cell);
    else if (value !== 0 && !isWeight(value)) return { problem: "bad-weight", ...quoteRow(row) };
    else {
      kept.push(cell);
      if (value > 0) weights.set(cell.text, (weights.get(cell.text) ?? 0) + value);
    }
  }
  if (body.length > 0 && weights.size === 0) return { problem: "no-answers" };
  const checked = checkWords(kept);
  if (!("words" in checked)) return checked;
  return {
    ...checked,
    weights: Object.fromEntries(weights),
    skipped: [...skipped, ...total.map(quoteRow)],
    leftOut,
  };
}
