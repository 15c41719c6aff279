import { separatedRows } from "@itsumoji/core/table";
import { unguardCell } from "../formula-guard";
import { namedColumn } from "../layout/column-names";
import { MAX_COLUMNS, MAX_LINES, MAX_TITLE_ROWS } from "../limits";
import { areHtml, htmlToText, withoutSounds } from "../markup";
import { rowCollector, share, type Table } from "../table";
import { entrySplitter, type Splitter, spaceSplitter } from "./lines";
import { fromFamilies, fromPairs, fromRecords } from "./records";

/** In order of preference: a tab is never part of a cell, and a comma often is. */
const SEPARATORS = ["\t", ",", ";", "|", "，", "、"];
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|[a-z]+ column):|"?(sep)=)(.*)$/i;
const SAMPLE_LENGTH = 100_000;

/** Takes Anki's `#key:value` lines and Excel's `sep=;` off the top, and keeps the line numbers. */
function readDirectives(text: string) {
  const directives = new Map<string, string>();
  let at = 0;
  let lines = 0;
  for (; lines < MAX_TITLE_ROWS; lines++) {
    const end = text.indexOf("\n", at);
    const [, anki, excel, value = ""] = DIRECTIVE.exec(end < 0 ? "" : text.slice(at, end)) ?? [];
    const key = anki ?? excel;
    if (!key) break;
    // A spreadsheet that saves the file pads these lines too.
    directives.set(key.toLowerCase(), value.replace(/(?<=[^,;\t])[,;\t]+$/, ""));
    at = end + 1;
  }
  return { directives, body: "\n".repeat(lines) + text.slice(at) };
}

function findSeparator(text: string): string | undefined {
  const fits = SEPARATORS.map((separator) => {
    const rows = [...separatedRows(text.slice(0, SAMPLE_LENGTH), separator)]
      .map(([, cells]) => cells)
      .filter((cells) => cells.some((cell) => cell.trim()) && !cells[0]?.startsWith("# "));
    const split = rows.filter((cells) => cells.length > 1);
    const headed = split.slice(0, MAX_TITLE_ROWS).some((cells, i) => {
      const named = cells.filter(namedColumn).length;
      return named > 1 || (named === 1 && i === 0 && cells === rows[0]);
    });
    const used = split.length / Math.max(1, rows.length);
    // A comma inside a meaning also splits every row, but into uneven pieces.
    const even = share(split, (cells) => cells.length === split.at(-1)?.length);
    const score = used < 0.5 && !headed ? 0 : used * (2 + even) + (headed ? 4 : 0);
    return { separator, score: separator === "\t" && score > 0 ? score + 2 + used * 3 : score };
  });
  const best = fits.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? best.separator : undefined;
}

/** Quizlet can put a whole set on one line, with `;` after each card. */
function cardRows(text: string): [number, string[]][] | undefined {
  const set = text.trim();
  const separator = set.includes("\t") ? "\t" : ",";
  if (set.includes("\n") || set.includes(`${separator}"`)) return undefined;
  const pieces = set.split(/;(?! )/, MAX_LINES).filter(Boolean);
  const isCard = (piece: string) => piece.includes(separator);
  if (!isCard(pieces[0] ?? "") || share(pieces, isCard) <= 0.5 || pieces.length < 2)
    return undefined;
  const line = text.slice(0, text.indexOf(set)).split("\n").length;
  const cards: [number, string[]][] = [];
  for (const piece of pieces) {
    const at = piece.indexOf(separator);
    const last = cards.at(-1)?.[1];
    if (at >= 0) cards.push([line, [piece.slice(0, at), piece.slice(at + 1)]]);
    else if (last) last[1] += `;${piece}`;
  }
  return cards;
}

function splitRows(
  text: string,
  declared: string | undefined,
): { rows: Iterable<[number, string[]]>; separator?: string } {
  // The line that declares a separator outlives a spreadsheet that saves the file with another.
  if (declared && declared !== " " && text.includes(declared))
    return { rows: separatedRows(text, declared) };
  const cards = cardRows(text);
  if (cards) return { rows: cards };
  // Without Markdown's bold.
  const plain = text.replace(/\*\*([^*\n]+)\*\*/g, "$1");
  const lines = plain
    .slice(0, SAMPLE_LENGTH)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  const byEntry = entrySplitter(lines);
  const separator = byEntry ? undefined : findSeparator(text);
  if (separator) return { rows: separatedRows(text, separator), separator };
  return { rows: looseRows(plain, byEntry ?? spaceSplitter(lines)) };
}

function* looseRows(text: string, split: Splitter): Generator<[number, string[]]> {
  for (const [line, [cell = ""]] of separatedRows(text, "\0")) {
    yield [line, (cell && !cell.startsWith("#") && split(cell.trim())) || [cell]];
  }
}

/** A spreadsheet quotes a cell with a separator in it, and pads short rows. People and Quizlet don't. */
function looseness(text: string, separator: string | undefined): Table["loose"] {
  if (!separator || !",;，、".includes(separator)) return undefined;
  const sample = `${text.slice(0, SAMPLE_LENGTH)}\n`;
  if (sample.includes(`${separator}"`) || sample.includes(`${separator}\n`)) return undefined;
  const isSpacedInProse = sample.split("\n").some((line) => {
    const [, second = " ", ...rest] = line.split(separator);
    return !second.startsWith(" ") && rest.some((cell) => cell.startsWith(" "));
  });
  return { separator, isSpacedInProse };
}

/** Anki's fields are HTML unless the file says otherwise. Its older exports say nothing at all. */
function cellReader(directives: ReadonlyMap<string, string>, body: string) {
  if (/^false$/i.test(directives.get("html")?.trim() ?? "")) return withoutSounds;
  const lines = body.slice(0, SAMPLE_LENGTH).split("\n").filter(Boolean);
  const isAnki = directives.size > 0 && !directives.has("sep");
  return isAnki || areHtml(lines) ? htmlToText : unguardCell;
}

/** Plain text, CSV, TSV and Anki's export. */
export function readText(text: string, maxRows: number): Table {
  const { directives, body } = readDirectives(text);
  const named = directives.get("separator") ?? directives.get("sep");
  const separator = named && (ANKI_SEPARATORS.get(named.trim().toLowerCase()) ?? named.charAt(0));
  const { rows, add } = rowCollector(maxRows);
  const split = splitRows(body, separator);
  const toText = cellReader(directives, body);
  for (const [line, cells] of split.rows) {
    // No table is this wide: it is a list of words on one line.
    const isList = cells.length > MAX_COLUMNS && cells.filter(Boolean).length > MAX_COLUMNS;
    if (isList) for (const cell of cells) add(line, [cell]);
    else add(line, cells.map(toText));
  }
  const names = directives.get("columns")?.split(split.separator ?? (separator || "\t")) ?? [];
  // `#deck column:1` names a column too.
  for (const [key, value] of directives) {
    const at = Number(value) - 1;
    if (key.endsWith(" column") && at >= 0 && at < MAX_COLUMNS)
      names[at] = key.replace(" column", "");
  }
  const loose = looseness(body, split.separator);
  if (names.length > 0) return { rows, loose, names: Array.from(names, (name) => name ?? "") };
  return fromRecords(rows) ?? fromPairs(rows) ?? fromFamilies(rows, body) ?? { rows, loose };
}
