import { MAX_COLUMNS } from "../limits";
import { decodeEntities } from "../markup";
import { type Row, rowCollector } from "../table";
import { UnreadableFile } from "../unreadable-file";
import type { ShowNumber } from "./numbers";
import { attribute, elements } from "./xml";

interface CellText {
  readonly text: string;
  /** The text with its kanji as they were typed into the IME, which Japanese Excel keeps. */
  readonly furigana?: string;
}

/** What all the sheets of a workbook share. */
export interface Shared {
  readonly strings: readonly CellText[];
  readonly showNumber: ShowNumber;
}

const FORMULA = /<(?:\w{1,20}:)?f[\s/>]/;

const unescapeText = (xml: string) =>
  decodeEntities(xml).replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );

function runsOf(xml: string): string {
  const runs = xml.matchAll(/<(?:\w{1,20}:)?t(?:\s[^<>]*)?>([^<]*)/g);
  return unescapeText(Array.from(runs, (run) => run[1]).join("")).replace(/\r\n?/g, "\n");
}

export function stringOf(xml: string): CellText {
  const phonetic = xml.search(/<(?:\w{1,20}:)?rPh\b/);
  if (phonetic < 0) return { text: runsOf(xml) };
  const text = runsOf(xml.slice(0, phonetic));
  let [furigana, at] = ["", 0];
  for (const { attributes, body } of elements(xml, "rPh")) {
    const start = Math.max(at, Number(attribute(attributes, "sb")) || 0);
    furigana += text.slice(at, start) + runsOf(body);
    at = Math.max(start, Number(attribute(attributes, "eb")) || 0);
  }
  return { text, furigana: furigana + text.slice(at) };
}

function cellText(attributes: string, body: string, { strings, showNumber }: Shared): CellText {
  const type = attribute(attributes, "t") ?? "n";
  if (type === "inlineStr") return stringOf(body);
  const value = /<(?:\w{1,20}:)?v(?:\s[^<>]*)?>([^<]*)/.exec(body)?.[1];
  if (!value) return { text: "" };
  // Excel turns the words "true" and "false" into values.
  if (type === "b") return { text: value === "1" ? "TRUE" : "FALSE" };
  if (type === "n") return { text: showNumber(value, Number(attribute(attributes, "s") ?? 0)) };
  if (type !== "s") return { text: unescapeText(value) };
  const shared = strings[Number(value)];
  if (!shared) throw new UnreadableFile("damaged-workbook");
  return shared;
}

function columnIndex(cellReference: string): number {
  const letters = /^[A-Z]*/.exec(cellReference)?.[0] ?? "";
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** For the first cell of each merged range, such as `B2`, the last row and column that it covers. */
function mergedRanges(xml: string) {
  const ranges = new Map<string, { lastLine: number; lastColumn: number }>();
  for (const { attributes } of elements(xml, "mergeCell")) {
    const [, first, letters = "", last] =
      /^(\w+):([A-Z]+)(\d+)$/.exec(attribute(attributes, "ref") ?? "") ?? [];
    if (first) ranges.set(first, { lastLine: Number(last), lastColumn: columnIndex(letters) });
  }
  return ranges;
}

/** `spend` is told of every cell's text, as often as it is used. */
export function readSheet(
  xml: string,
  shared: Shared,
  maxRows: number,
  spend: (characters: number) => void,
): Row[] {
  const { rows, add } = rowCollector(maxRows);
  const ranges = mergedRanges(xml);
  const merged = new Map<number, { cell: CellText; lastLine: number }>();
  let line = 0;
  for (const row of elements(xml, "row")) {
    line = Number(attribute(row.attributes, "r")) || line + 1;
    const cells: (CellText | undefined)[] = [];
    let column = -1;
    let banner: Row["banner"];
    const unsaved: number[] = [];
    for (const { attributes, body } of elements(row.body, "c")) {
      const at = attribute(attributes, "r");
      column = at ? columnIndex(at) : column + 1;
      const cell = cellText(attributes, body, shared);
      // Programs that write a formula often leave its value for a spreadsheet to work out.
      const isUnsaved = !cell.text && FORMULA.test(body) && attribute(attributes, "t") !== "str";
      if (isUnsaved && column < MAX_COLUMNS) unsaved.push(column);
      if (!cell.text) continue;
      if (column >= MAX_COLUMNS) throw new UnreadableFile("too-many-columns", MAX_COLUMNS);
      const merge = at ? ranges.get(at) : undefined;
      if (merge) merged.set(column, { cell, lastLine: merge.lastLine });
      banner = merge && cells.length === 0 ? [column, merge.lastColumn] : undefined;
      cells[column] = cell;
    }
    if (cells.length === 0 && unsaved.length === 0) continue;
    // A merged cell holds for each of its rows.
    for (const [column, { cell, lastLine }] of merged) {
      if (line <= lastLine) cells[column] ??= cell;
      else merged.delete(column);
    }
    for (const cell of cells) spend((cell?.text.length ?? 0) + (cell?.furigana?.length ?? 0));
    add(
      line,
      Array.from(cells, (cell) => cell?.text ?? ""),
      {
        ...(cells.some((cell) => cell?.furigana) && {
          furigana: cells.map((cell) => cell?.furigana),
        }),
        ...(banner && { banner }),
        ...(unsaved.length > 0 && { unsaved }),
      },
    );
  }
  return rows;
}
