import { decodeText } from "../decode";
import { separatedRows } from "../table";
import { isPlain } from "../tiles";
import { LIST_FILE_LIMITS } from "./limits";
import type { ListProblem } from "./problems";

export interface Row {
  /** From 1. In JSON it counts items. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A comma comes late, since it may be a number's: `crane;0,5`. */
const SEPARATORS = ["\t", ";", "|", ",", "、", "，"];
const SPACES = /\s*[:：]\s*|\s+/;
/** What a spreadsheet leaves for empty columns. */
const PADDING = /(?<![,;])[,;]+$/;
const SAMPLE_LINES = 200;
/** A comment, a code fence, a ruled line, or Excel's `sep=;`. */
const DRESSING = /^(?:#(?:\s|$)|```|"?sep=|[-=_|:+\s]{3,}$)/;
/** `crane 0,5` and `crane 1,200` are parted by their spaces. */
const SPACED_NUMBER = /^[^\s,;|]+[ :：　]+[\d.]+,[\d.,]+$/;

function textRows(content: string): Row[] {
  const lines = content.split(/\r\n?|\n/).map((line) => (DRESSING.test(line) ? "" : line));
  const sample = lines.filter((line) => line.trim()).slice(0, SAMPLE_LINES);
  const isInMost = (separator: string) =>
    sample.filter((line) => line.trim().includes(separator) && !SPACED_NUMBER.test(line.trim()))
      .length *
      2 >=
    sample.length;
  const separator = SEPARATORS.find(isInMost);
  if (separator) {
    return Array.from(separatedRows(lines.join("\n"), separator), ([line, cells]) => ({
      line,
      cells: cells.map((cell) => cell.trim().replace(PADDING, "")),
    }));
  }
  const cellsIn = (line: string) =>
    line
      .replaceAll('"', "")
      .trim()
      .split(SPACES)
      .map((cell) => cell.replace(PADDING, ""));
  return lines.map((line, at) => ({ line: at + 1, cells: isPlain(line) ? [line] : cellsIn(line) }));
}

const cellOf = (value: unknown) =>
  typeof value === "string" ? value.trim() : JSON.stringify(value);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function jsonRows(root: unknown): Row[] {
  if (!isObject(root)) return [];
  if (!Array.isArray(root)) {
    // `{"words": […]}` only wraps its list.
    const [wrapped, ...others] = Object.values(root).filter(isObject);
    return jsonRows(wrapped && others.length === 0 ? wrapped : Object.entries(root));
  }
  const [first] = root;
  const keys = isObject(first) && !Array.isArray(first) ? Object.keys(first) : undefined;
  const cellsOf = (item: unknown): unknown[] =>
    keys && isObject(item) ? keys.map((key) => Reflect.get(item, key) ?? "") : [item].flat();
  const rows = root.map((item, at) => ({ line: at + 1, cells: cellsOf(item).map(cellOf) }));
  return keys ? [{ line: 0, cells: keys }, ...rows] : rows;
}

/** The rows of a text or JSON file that hold something. */
export function readRows(bytes: Uint8Array, encoding: string | undefined): Row[] | ListProblem {
  if (bytes.length > LIST_FILE_LIMITS.bytes) return { problem: "too-large" };
  const { text, badLine } = decodeText(bytes, encoding);
  if (badLine || text.includes("\0")) return { problem: "not-text" };
  const content = text.replaceAll("\ufeff", "");
  let rows: Row[];
  try {
    rows = /^\s*[[{]/.test(content) ? jsonRows(JSON.parse(content)) : textRows(content);
  } catch {
    return { problem: "bad-json" };
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}
