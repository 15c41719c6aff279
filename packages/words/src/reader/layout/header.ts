import { fold } from "@itsumoji/core/language";
import { findWord } from "../../dictionary";
import { isName as isProperName } from "../../look-ups";
import type { CellRules } from "../cells/candidate";
import { MAX_TITLE_ROWS } from "../limits";
import { type Row, share, spread, type Table } from "../table";
import { hintedColumn, namedColumn } from "./column-names";
import { holdsWord, SAMPLE_ROWS, sampleColumn, shapeOf, usualShape } from "./content";

/** A spreadsheet's errors, such as `#REF!`, also start with `#`. */
export const isComment = ({ cells }: Row) =>
  /^(?:#(?!N\/A|DIV\/0!|[A-Z]+[!?])|\/\/)/.test(cells[0] ?? "");

const filled = ({ cells }: Row) => cells.filter(Boolean);
const isCapitalised = (cell: string) => /^[A-Z]/.test(cell);

/** Above a list of any length these could be words as well, but are far likelier its header. */
const isSureHeader = (cell: string, { length }: CellRules) =>
  /^words?$/i.test(cell) ||
  (length === "any" &&
    /^(?:vocab(?:ulary)?|terms|english|headwords?|lemmas?|よみ(?:かた|がな)?|ふりがな|たんご)$/i.test(
      cell,
    ));

/** Whether a row names its columns. "front", "level" and かんじ are words too, so one name seldom does. */
function namesColumns(row: Row, isFirst: boolean, rules: CellRules): boolean {
  const cells = filled(row);
  const isPlayable = (cell: string) => holdsWord(cell, rules, rules.length);
  const named = cells.filter(namedColumn);
  const hinted = cells.filter((cell) => cell.length < 25 && hintedColumn(cell));
  // `answer,答え` says one thing in two languages, as a word's row does.
  const isTranslated =
    new Set(named.map(namedColumn)).size === 1 &&
    new Set(named.map(shapeOf)).size > 1 &&
    cells.some(isPlayable);
  if (isTranslated && !/^words?$/i.test(cells[0] ?? "")) return false;
  const namesWords = named.some((cell) => !["other", "tag"].includes(namedColumn(cell) ?? ""));
  if (named.length > 1 && named.length * 2 >= cells.length) {
    return namesWords || !cells.every(isPlayable);
  }
  const isSure =
    isSureHeader(cells[0] ?? "", rules) ||
    cells.slice(1).some((cell) => /^(?:meaning|definition|translation)s?$/i.test(cell));
  if (isFirst && isSure) return true;
  const isNamedEnough =
    named.length === 1 || (hinted.length > 1 && hinted.length * 2 >= cells.length);
  return isNamedEnough && !cells.some(isPlayable);
}

/** Whatever its cells say, a header is unlike the columns below it: text above numbers, say. */
function isUnlikeBelow(row: Row, below: readonly Row[]): boolean {
  if (below.length < 2 || filled(row).length < 2) return false;
  const columns = row.cells.flatMap((cell, i) => {
    const cells = sampleColumn(below, i);
    return cell && cells.length > 1
      ? { cell, cells, own: shapeOf(cell), usual: usualShape(cells, 0.9) }
      : [];
  });
  const isName = ({ own }: (typeof columns)[number]) => own === "text" || own === "japanese";
  const isData = columns.some(
    (it) => it.cell !== "#" && !isName(it) && (it.own === it.usual || it.own === "numbers"),
  );
  const differs = columns.some(
    (it) => it.usual !== undefined && it.own !== it.usual && (isName(it) || it.usual === "numbers"),
  );
  const isCased = columns.every(
    ({ cell, cells }) => isCapitalised(cell) && share(cells, isCapitalised) < 0.1,
  );
  // `CD,CD` above Japanese meanings is a word.
  const isRepeated =
    new Set(filled(row).map((it) => fold(it).replace(/[.!?]$/, ""))).size < filled(row).length;
  return columns.length > 1 && !isData && !isRepeated && (differs || isCased);
}

/** The line of the header, or 0. */
export function findHeader({ rows, names }: Table, rules: CellRules): number {
  // The names that Anki gives its own columns say nothing of the others.
  if (names?.some((name) => name && !/^(?:tags?|deck|notetype|guid)$/i.test(name))) return 0;
  const top = rows.slice(0, MAX_TITLE_ROWS).filter((row) => !isComment(row));
  const width = filled(rows[rows.length >> 1] ?? { line: 0, cells: [] }).length;
  const isWordRow = (row: Row) =>
    filled(row).length >= width &&
    row.cells.some((cell) => !namedColumn(cell) && holdsWord(cell, rules, rules.length));
  let best = { line: 0, score: 0 };
  let wordRows = 0;
  for (const [i, row] of top.entries()) {
    const cells = filled(row);
    const isFull = cells.length >= Math.min(width, 3);
    const below = rows.slice(rows.indexOf(row) + 1, MAX_TITLE_ROWS * 4);
    const mayBeUnnamed =
      isFull && best.line === 0 && top.slice(0, i).every((it) => filled(it).length < cells.length);
    if (namesColumns(row, i === 0, rules) || (mayBeUnnamed && isUnlikeBelow(row, below))) {
      const score =
        1 + cells.filter(namedColumn).length + cells.filter(hintedColumn).length + Number(isFull);
      if (score > best.score) best = { line: row.line, score };
    } else if (isWordRow(row) && (best.line > 0 || width === 1 || ++wordRows > 1)) {
      // A header never stands below words, though its title may look like one.
      break;
    }
  }
  return best.line;
}

/** The rows whose one cell heads the words below: `Unit 2`, `My animals`, or `Fruit` among words with meanings. */
export function findHeadings(rows: readonly Row[], top: Row | undefined, { language }: CellRules) {
  const sample = spread(
    rows.filter((row) => row !== top),
    SAMPLE_ROWS,
  );
  const wide = sample.filter((row) => filled(row).length > 1);
  const isWide = wide.length * 2 > sample.length;
  const others = isWide ? wide : sample;
  const isLower =
    others.length > 1 && share(others, (row) => filled(row).some(isCapitalised)) < 0.1;
  const [first, second, third] = rows.map(({ line }) => line);
  const isApart = !!first && !!second && second > first + 1 && (third ?? 0) <= second + 1;
  const isHeading = (row: Row) => {
    const [cell = "", ...rest] = filled(row);
    if (rest.length > 0) return false;
    if (shapeOf(cell) === "levels") return cell.length > 2;
    if (row === top && second && /^[^a-z].* /.test(cell)) {
      if (isWide || isApart || /\b(?:words|list|vocabulary)\b/i.test(cell)) return true;
    }
    const word = cell.toLowerCase();
    if (!isLower || !/^\p{Lu}\p{Ll}/u.test(cell) || isProperName(language.id, word)) return false;
    // In a bare list, a phone may have capitalised the first word.
    const isUnknown = () => namedColumn(cell) !== undefined || !findWord(language.id, word);
    return isWide || (row === top && language.unit === "letter" && isUnknown());
  };
  return new Set(rows.filter(isHeading));
}
