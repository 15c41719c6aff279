import { fitsLength, type ListLength } from "@itsumoji/core/game";
import { fold, type LanguageId } from "@itsumoji/core/language";
import { type ColumnName, hintedColumn, namedColumn, unnumbered } from "./column-names";
import { MAX_TITLE_ROWS } from "./limits";
import { type Row, share, spread, type Table } from "./table";
import { UnreadableFile } from "./unreadable-file";
import { type CellRules, hasKanji, readWordCell } from "./word-cell";

export const COLUMN_USES = ["word", "spelling", "meaning", "role", "tag", "ignore"] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

const SAMPLE_ROWS = 300;

export const isComment = ({ cells }: Row) => /^(?:#(?!N\/A|[A-Z]+[!?])|\/\/)/.test(cells[0] ?? "");

const holdsWord = (cell: string, rules: CellRules, length?: ListLength) =>
  readWordCell(cell, rules).some(
    ({ word, problem }) => !problem && (length === undefined || fitsLength(word, length)),
  );

/** Above a list of any length these could be words as well, but are far likelier its header. */
const isSureHeader = (cell: string, { length }: CellRules) =>
  /^words?$/i.test(cell) ||
  (length === "any" &&
    /^(?:vocab(?:ulary)?|terms|english|headwords?|よみ(?:かた|がな)?|ふりがな|たんご)$/i.test(
      cell,
    ));

/** The line of the header, or 0. */
export function findHeader({ rows, names }: Table, rules: CellRules): number {
  if (names?.some((name) => name && hintedColumn(name) !== "tag")) return 0;
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const isWordRow = ({ cells }: Row) =>
    cells.some((cell) => !namedColumn(cell) && holdsWord(cell, rules, rules.length));
  const filled = (row: Row) => row.cells.filter(Boolean);
  const typicalWidth = filled(rows[rows.length >> 1] ?? { line: 0, cells: [] }).length;
  let best = { line: 0, score: 0 };
  for (const [i, row] of top.entries()) {
    const cells = filled(row);
    const named = cells.filter(namedColumn);
    const hinted = cells.filter((cell) => cell.length < 25 && hintedColumn(cell));
    // "front", "entry" and かんじ are words too. One of them alone makes no header of a row
    // that could be played like those below it.
    const playable = named.some((cell) => holdsWord(cell, rules, rules.length));
    // `level, sound, image` names no column of words, and is a row of them.
    const isOnlyWords = cells.every(
      (cell) =>
        ["other", "tag"].includes(namedColumn(cell) ?? "other") &&
        holdsWord(cell, rules, rules.length),
    );
    const isHeader =
      (named.length > 1 && !isOnlyWords && named.length * 2 >= cells.length) ||
      (hinted.length > 1 && !playable && !isWordRow(row) && hinted.length * 2 >= cells.length) ||
      (named.length === 1 &&
        !playable &&
        (cells.length === 1 || !isWordRow(row) || i === 0) &&
        !holdsWord(cells.find((cell) => cell !== named[0]) ?? "", rules, rules.length)) ||
      (named.length === 1 && i === 0 && isSureHeader(cells[0] ?? "", rules));
    const score = named.length + hinted.length + (cells.length >= typicalWidth ? 1 : 0);
    if (isHeader && score > best.score) best = { line: row.line, score };
    // A header never stands below words. A narrow row above a wide table is only its title.
    else if (!isHeader && !isComment(row) && isWordRow(row) && cells.length >= typicalWidth) {
      if (best.line > 0 || top.slice(0, i).some(isWordRow) || typicalWidth === 1) break;
    }
  }
  return best.line;
}

/** Whether nearly every cell reads as romaji, which English words seldom do. */
export function isRomaji(cells: readonly string[], rules: CellRules): boolean {
  const reads = (cell: string) =>
    /^[a-z]/.test(fold(cell)) && holdsWord(cell, { ...rules, romaji: true });
  return rules.language.romanize !== undefined && share(cells, reads) >= 0.9;
}

export const sampleColumn = (rows: readonly Row[], column: number) =>
  spread(rows, SAMPLE_ROWS)
    .map(({ cells }) => cells[column] ?? "")
    .filter(Boolean);

const MEDIA = /\[sound:[^[\]]*\]|<img\b[^<>]*>/gi;

const isProse = (text: string) =>
  /\p{L}{2}|\p{sc=Han}/u.test(text) &&
  !/^\w+:\/\/|^\S+\.(?:mp3|ogg|wav|jpe?g|png|gif)$/i.test(text);

/** Whether a column only gives the word again, as a deck's kana does beside its furigana. */
function restates(rows: readonly Row[], column: number, word: number, rules: CellRules): boolean {
  const wordIn = (cell = "") => readWordCell(cell, rules)[0]?.word;
  const filled = spread(rows, SAMPLE_ROWS).filter(({ cells }) => cells[column]);
  return share(filled, ({ cells }) => wordIn(cells[column]) === wordIn(cells[word])) > 0.5;
}

export function describeColumn(
  rows: readonly Row[],
  index: number,
  header: string,
  rules: CellRules,
) {
  const cells = sampleColumn(rows, index);
  const filled = cells.length / Math.max(1, spread(rows, SAMPLE_ROWS).length);
  const varied = new Set(cells).size / Math.max(1, cells.length);
  return {
    index,
    name: hintedColumn(header),
    filled,
    varied,
    words: share(cells, (cell) => holdsWord(cell, rules)),
    playable: share(cells, (cell) => holdsWord(cell, rules, rules.length)),
    romaji: isRomaji(cells, rules),
    kanji: share(cells, (cell) => hasKanji(cell) && cell.length < 15),
    prose: share(cells, (cell) => isProse(cell.replace(MEDIA, ""))),
    latin: share(cells, (cell) => /[a-z]{2}/i.test(cell.replace(MEDIA, ""))),
  };
}

/** Names that a column of words has, likeliest first. */
const WORD_NAMES: Record<LanguageId, readonly (ColumnName | undefined)[]> = {
  ja: ["reading", "term", "japanese", "kanji"],
  en: ["english", "term", "kanji"],
};

/** The name that a column of meanings may have instead. */
const TRANSLATIONS: Record<LanguageId, ColumnName> = { ja: "english", en: "japanese" };

/** Decides each column's use from its header and from what it holds. */
export function findColumns(
  rows: readonly Row[],
  headers: readonly string[],
  rules: CellRules,
  wordColumn?: number,
): ColumnUse[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const columns = Array.from({ length: width }, (_, i) =>
    describeColumn(rows, i, headers[i] ?? "", rules),
  );
  const used = columns.filter(({ filled }) => filled > 0);
  // At any length, most one-word meanings could be played too: `cat,feline` is no grid.
  const sizes = new Set(
    spread(rows, SAMPLE_ROWS).flatMap(({ cells }) => cells.flatMap(({ length }) => length || [])),
  );
  const couldBeGrid =
    rules.length !== "any" ||
    sizes.size === 1 ||
    (used.length > 2 && used.every(({ varied }) => varied > 0.8));
  const isGrid =
    couldBeGrid &&
    wordColumn === undefined &&
    used.every(({ name }) => !name) &&
    (used.every(({ playable }) => playable >= 0.9) ||
      (rows.length === 1 && used.length > 2 && share(used, ({ words }) => words > 0) > 0.7));
  if (isGrid) return columns.map(({ filled }) => (filled > 0 ? "word" : "ignore"));

  const wordNames = WORD_NAMES[rules.language.id];
  const wordScore = (column: (typeof columns)[number]) => {
    const rank = wordNames.indexOf(column.name);
    const content = Math.max(column.words, column.romaji ? 0.4 : 0, column.kanji * 0.1);
    const byName = rank >= 0 ? 3 - rank * 0.4 : column.name && column.name !== "romaji" ? 0.3 : 1;
    const fit = content * (0.5 + column.filled) * (1 + column.varied) + column.playable * 0.5;
    return byName * (fit + 0.01) - column.index * 0.0001;
  };
  const word = wordColumn ?? columns.toSorted((a, b) => wordScore(b) - wordScore(a))[0]?.index;
  // Where the curator chose a later block's words, that block's other columns go with them.
  const first = columns.findIndex(({ index }) => headers[index] === headers[word ?? 0]);
  const from = headers[first] ? (wordColumn ?? first) - first : 0;
  const others = [...columns.slice(from), ...columns.slice(0, from)].filter(
    ({ index, filled }) => index !== word && filled > 0,
  );
  const { hasSpellings } = rules.language;
  const spelling =
    others.find(({ name }) => name === "kanji") ??
    others.find(({ name }) => hasSpellings && wordNames.includes(name)) ??
    others.find(({ name, kanji }) => hasSpellings && !name && kanji > 0.3);
  const translation = TRANSLATIONS[rules.language.id];
  const prose = others.filter(
    (column) =>
      column !== spelling &&
      !column.name &&
      column.prose > 0.5 &&
      column.varied > 0.5 &&
      !(column.romaji && others.at(-1) !== column) &&
      !restates(rows, column.index, word ?? 0, rules),
  );
  const meaning =
    others.find(({ name }) => name === "meaning") ??
    others.find(({ name }) => name === translation) ??
    prose[0];
  // Columns that share a header share a use: `Meaning 1` and `Meaning 2`, or blocks side by side.
  const isTwin = (a: number, b: number | undefined) =>
    b !== undefined && !!columns[b]?.name && unnumbered(headers[a]) === unnumbered(headers[b]);
  const isOneBlockChosen = others.some(({ index }) => isTwin(index, wordColumn));
  return columns.map(({ index, name }) => {
    const is = (found: number | undefined) =>
      index === found || (!isOneBlockChosen && isTwin(index, found));
    if (is(word)) return "word";
    if (is(spelling?.index)) return "spelling";
    if (is(meaning?.index)) return "meaning";
    return name === "role" || name === "tag" ? name : "ignore";
  });
}

/** A column by its header, or else by its number from 1. */
export function columnNamed(name: string, headers: readonly string[], width: number): number {
  const index = headers.findIndex((header) => fold(header) === fold(name));
  if (index >= 0) return index;
  if (/^[1-9]\d*$/.test(name) && Number(name) <= width) return Number(name) - 1;
  const known = headers.some(Boolean) ? headers.join(", ") : `numbered 1 to ${width}`;
  throw new UnreadableFile("no-such-column", `"${name}". The columns are ${known}`);
}
