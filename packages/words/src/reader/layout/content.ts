// What a column holds, judged by a sample of its cells.
import { fitsLength, type ListLength } from "@itsumoji/core/game";
import { fold } from "@itsumoji/core/language";
import { type CellRules, hasKanji } from "../cells/candidate";
import { readsAs } from "../cells/japanese";
import { namesPartOfSpeech } from "../cells/parts-of-speech";
import { readWordCell } from "../cells/word-cell";
import { type Aside, type Row, share, spread } from "../table";

export const SAMPLE_ROWS = 300;

/** What one cell looks like. The first that fits is taken. */
const SHAPES = {
  numbers: (cell) => !/\p{L}/u.test(cell),
  media: (cell) =>
    /^(?:\w+:\/\/\S+|\S+\.(?:mp3|ogg|wav|m4a|jpe?g|png|gif|svg)|\[sound:.*\]|<img\b[^<>]*>)$/i.test(
      cell,
    ),
  levels: (cell) =>
    /^(?:(?:cefr|jlpt|level|lv|unit|lesson|grade|week|day|chapter|part)?[ _-]?[a-uw-z]?\d[\d.+-]*|(?:英検)?[第準]?\d+[級課章年]|だい\d+か)$/i.test(
      cell.normalize("NFKC"),
    ),
  "parts-of-speech": namesPartOfSpeech,
  pronunciations: (cell) =>
    /^\/[^/]+\/(?:[ ,;]+\/[^/]+\/)*$|^\[[^\]\p{sc=Han}]+\]$|^(?:[A-Z]{1,2}\d? )+[A-Z]{1,2}\d?$/u.test(
      cell,
    ) ||
    (/[æðŋθ\u0250-\u02b8\u02c8\u02cc\u02d0]/.test(cell) &&
      !/[ぁ-ゖ\p{sc=Han}]|\p{L} \p{L}+ \p{L}+ /u.test(cell)),
  japanese: (cell) => /[ぁ-ー\p{sc=Han}ｦ-ﾟ]/u.test(cell) && !/^[(~ ]*[a-z]+ [a-z]/i.test(cell),
  text: () => true,
} satisfies Record<string, (cell: string) => boolean>;

export type Shape = keyof typeof SHAPES;

export function shapeOf(cell: string): Shape {
  const start = cell.slice(0, 200);
  return (Object.keys(SHAPES) as Shape[]).find((shape) => SHAPES[shape](start)) ?? "text";
}

/** The shape of at least the share `least` of the cells. */
export function usualShape(cells: readonly string[], least: number): Shape | undefined {
  const shapes = cells.map(shapeOf);
  return [...new Set(shapes)].find((shape) => share(shapes, (it) => it === shape) >= least);
}

export const sampleColumn = (rows: readonly Row[], column: number) =>
  spread(rows, SAMPLE_ROWS)
    .map(({ cells }) => cells[column] ?? "")
    .filter(Boolean);

/** A phrase does not count, since most meanings could be read as one. */
export const holdsWord = (cell: string, rules: CellRules, length?: ListLength) =>
  readWordCell(cell, rules).some(
    ({ word, problem, isPhrase }) =>
      !problem && !isPhrase && (length === undefined || fitsLength(word, length)),
  );

/** Whether nearly every cell reads as romaji, which English words seldom do. */
export function isRomaji(cells: readonly string[], rules: CellRules): boolean {
  const reads = (cell: string) =>
    /^[a-z]/.test(fold(cell)) && holdsWord(cell, { ...rules, romaji: true });
  return rules.language.romanize !== undefined && share(cells, reads) >= 0.9;
}

/** What a column holds beside the words of another. "text" may be their meanings. */
export function contentOf(
  rows: readonly Row[],
  column: number,
  wordColumn: number,
  rules: CellRules,
): Aside | "spellings" | "text" {
  const wordIn = (cell: string, romaji = false) => readWordCell(cell, { ...rules, romaji })[0];
  const isRead = isRomaji(sampleColumn(rows, wordColumn), rules);
  const pairs = spread(rows, SAMPLE_ROWS).flatMap(({ cells }) => {
    const [cell, found] = [cells[column], wordIn(cells[wordColumn] ?? "", isRead)];
    const kanji = cells.find((it, i) => i !== column && it.length < 8 && hasKanji(it));
    const word = found?.word ?? "";
    const spelling = found?.spelling ?? (rules.language.hasSpellings ? kanji : undefined) ?? word;
    return cell ? { cell, word, spelling } : [];
  });
  const cells = pairs.map(({ cell }) => cell);
  const most = (test: (pair: (typeof pairs)[number]) => boolean, least = 0.5) =>
    share(pairs, (pair) => pair.word !== "" && test(pair)) > least;
  const shape = usualShape(cells, 0.7) ?? "text";
  if (shape !== "japanese" && shape !== "text") return shape;

  if (rules.language.hasSpellings) {
    const written = (cell: string) => wordIn(cell)?.spelling ?? cell;
    const spells = most(({ cell, word }) => cell.length < 40 && readsAs(written(cell), word));
    if (spells && share(cells, hasKanji) > 0.3) return "spellings";
    if (spells || most(({ cell, word }) => wordIn(cell, true)?.word === word))
      return "pronunciations";
  } else if (cells.length >= 8 && share(cells, (cell) => /^[ァ-ー・\s]+$/.test(cell)) > 0.9) {
    return "pronunciations";
  }
  const isSentence = (cell: string) => /\S \S+ \S|[.。!?！？]$|[はがをに]./.test(cell);
  const stem = (word: string) => fold(word.length > 3 ? word.slice(0, -1) : word.slice(0, 2));
  const quotes = most(({ cell, word, spelling }) => {
    const stems = [stem(word), /\p{sc=Han}+/u.exec(spelling)?.[0] ?? stem(spelling)];
    const text = ` ${fold(cell)}`;
    return (
      isSentence(cell) &&
      stems.some((it) => text.includes(/^[a-z]/.test(it) ? ` ${it.length < 3 ? word : it}` : it))
    );
  }, 0.7);
  if (quotes) return "examples";
  // Even irregular forms mostly keep their first letter: take, took, taken.
  const isForm = ({ cell, word }: (typeof pairs)[number]) =>
    /^\S+(?:[,;/] ?\S+)*$/.test(cell) && fold(cell)[0] === word[0];
  if (share(pairs, isForm) > 0.6) return "word-forms";
  return new Set(cells).size <= cells.length / 2 && cells.length > 3 ? "topics" : "text";
}
