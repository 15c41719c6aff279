// Decides each column's use: first the words, and then what the others hold beside them.
import { fold, type LanguageId } from "@itsumoji/core/language";
import { commonReadings } from "../../look-ups";
import { type CellRules, hasKanji } from "../cells/candidate";
import { readWordCell } from "../cells/word-cell";
import { type Row, share, spread, widthOf } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { type ColumnName, hintedColumn, namedColumn, unnumbered } from "./column-names";
import { contentOf, holdsWord, isRomaji, SAMPLE_ROWS, sampleColumn, usualShape } from "./content";

export const COLUMN_USES = ["word", "spelling", "meaning", "role", "tag", "ignore"] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

/** Names that a column of words has, likeliest first. */
const WORD_NAMES: Record<LanguageId, readonly (ColumnName | undefined)[]> = {
  ja: ["reading", "term", "japanese", "kanji"],
  en: ["english", "term", "kanji"],
};

/** The name that a column of meanings may have instead. */
const TRANSLATIONS: Record<LanguageId, ColumnName> = { ja: "english", en: "japanese" };

function describe(rows: readonly Row[], index: number, header: string, rules: CellRules) {
  const cells = sampleColumn(rows, index);
  return {
    index,
    cells,
    name: hintedColumn(header),
    /** `kana`, and not `kana_pitch`. */
    isExact: namedColumn(header) !== undefined,
    shape: usualShape(cells, 0.7),
    filled: cells.length / Math.max(1, spread(rows, SAMPLE_ROWS).length),
    varied: new Set(cells).size / Math.max(1, cells.length),
    words: share(cells, (cell) => holdsWord(cell, rules)),
    playable: share(cells, (cell) => holdsWord(cell, rules, rules.length)),
  };
}

type Column = ReturnType<typeof describe>;

function wordScore(column: Column, rules: CellRules): number {
  const { cells, name, isExact, shape, words, playable, filled, varied } = column;
  const rank = WORD_NAMES[rules.language.id].indexOf(name);
  const byName = rank >= 0 ? (isExact ? 3.2 : 3) - rank * 0.4 : name && name !== "romaji" ? 0.3 : 1;
  const isShortPhrase = (cell: string) =>
    readWordCell(cell, rules).some((it) => it.isPhrase && !it.problem && it.word.length < 16);
  const content = Math.max(
    words,
    share(cells, isShortPhrase) * 0.6,
    isRomaji(cells, rules) ? 0.4 : 0,
    share(cells, (cell) => hasKanji(cell) && cell.length < 15) * 0.1,
  );
  if (rank < 0 && (shape === "parts-of-speech" || shape === "pronunciations")) return 0;
  const fit = content * (0.5 + filled) * (1 + varied) + playable * 0.5;
  return byName * (fit + 0.01);
}

/** Whether every cell is a word of its own. At any length, `cat,feline` and `walk,walks` are no grid. */
function isGrid(rows: readonly Row[], columns: readonly Column[], rules: CellRules): boolean {
  const sizes = new Set(columns.flatMap(({ cells }) => cells.map(({ length }) => length)));
  const isOwn = ({ index, varied }: Column, i: number) =>
    varied > 0.8 && (i === 0 || contentOf(rows, index, columns[0]?.index ?? 0, rules) === "text");
  const isLine = rows.length === 1 && columns.length > 2;
  if (columns.some(({ name }) => name)) return false;
  if (isLine) return share(columns, ({ words }) => words > 0) > 0.7;
  if (columns.some(({ playable }) => playable < 0.9)) return false;
  return rules.length !== "any" || sizes.size === 1 || (columns.length > 2 && columns.every(isOwn));
}

function findSpelling(others: readonly Beside[], { language }: CellRules) {
  const named = others.find(({ name }) => name === "kanji");
  if (named || !language.hasSpellings) return named;
  return (
    others.find(({ name }) => WORD_NAMES[language.id].includes(name)) ??
    others.find(({ name, holds }) => !name && holds === "spellings")
  );
}

type Beside = Column & { readonly holds: ReturnType<typeof contentOf> };

function findMeaning(others: readonly Beside[], { language }: CellRules) {
  const possible = others.filter(
    ({ holds, isExact }) =>
      holds !== "pronunciations" && holds !== "media" && (isExact || holds !== "parts-of-speech"),
  );
  const named =
    possible.find(({ name }) => name === "meaning") ??
    possible.find(({ name }) => name === TRANSLATIONS[language.id]);
  const texts = others.filter(({ name, holds, filled, cells }, i) => {
    const isTranslatedExample =
      others[i - 1]?.holds === "examples" &&
      share(cells, (cell) => /[.。!?！？]$/.test(cell)) > 0.7;
    // Among several columns, one with many gaps holds notes or topics.
    const isFull = filled >= 0.8 || others.length === 1;
    // Chinese could pass for a second spelling, but for the dictionary.
    const isChinese =
      holds === "spellings" &&
      share(cells, (cell) => /[ぁ-ー]/.test(cell) || commonReadings(cell).length > 0) < 0.5;
    return !name && (holds === "text" || isChinese) && isFull && !isTranslatedExample;
  });
  // A column that is all katakana or capitals more likely says how the word sounds.
  const plain = texts.filter(({ cells }) => !cells.every((it) => /^[ァ-ー\p{Lu}\s]+$/u.test(it)));
  const isTranslation = ({ shape }: Beside) => (shape === "japanese") !== language.hasSpellings;
  return named ?? plain.find(isTranslation) ?? plain[0] ?? texts[0];
}

export function findColumns(
  rows: readonly Row[],
  headers: readonly string[],
  rules: CellRules,
  wordColumn?: number,
): ColumnUse[] {
  const width = Math.max(headers.length, widthOf(rows));
  const columns = Array.from({ length: width }, (_, i) =>
    describe(rows, i, headers[i] ?? "", rules),
  );
  const used = columns.filter(({ filled }) => filled > 0);
  if (wordColumn === undefined && isGrid(rows, used, rules)) {
    return columns.map(({ filled }) => (filled > 0 ? "word" : "ignore"));
  }
  const scores = columns.map((column) => wordScore(column, rules));
  // Of columns that only their cells tell apart, such as a verb's forms, the first has the word.
  const isBest = ({ name }: Column, i: number) =>
    (scores[i] ?? 0) >= Math.max(...scores) * (name ? 1 : 0.9);
  const word = wordColumn ?? columns.findIndex(isBest);
  // Where the curator chose a later block's words, that block's other columns go with them.
  const from = headers[word] ? word - headers.indexOf(headers[word]) : 0;
  const others = [...columns.slice(from), ...columns.slice(0, from)]
    .filter(({ index, filled }) => index !== word && filled > 0)
    .map((column) => ({ ...column, holds: contentOf(rows, column.index, word, rules) }));
  const spelling = findSpelling(others, rules);
  const meaning = findMeaning(
    others.filter((it) => it !== spelling),
    rules,
  );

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
