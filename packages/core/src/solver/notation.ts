import type { Mark, Row } from "../game/marks";
import { fold } from "../language/fold";
import type { Hint } from "../language/language";
import { foldCase, isPlain, tilesOf } from "../tiles";
import type { Clue, ClueLike } from "./api";
import { toClue } from "./clues";

/**
 * The ways to write each mark, ours first. A Japanese IME types ー for the hyphen key. The circles
 * and arrows are the tiles that had a hint, in our own grids.
 */
const MARKS = new Map<Mark, string>([
  ["correct", "g2🟩🟧"],
  ["present", "y1🟨🟦🟪🟡"],
  ["absent", "r0⬛⬜bx.-ー🟢↕↔"],
]);
const HINTS = new Map<Hint | null, string>([
  ["sound", "s"],
  ["row", "c"],
  ["vowel", "v"],
  [null, "-ー"],
]);
const COLON = /[:：]/;
const SLASH = /[/／]/;
const SQUARES = /(?:[🟩🟧🟨🟦🟪⬛⬜🟡🟢↕↔]\ufe0f?)+/gu;
/** The lines around a shared grid: its score, such as 3/6, its address and its hashtags. */
const CAPTION = /(^|\s)[\dX]+\/\d+\*?(\s|$)|https?:\/\/|^\s*#/i;

/**
 * Reads `WORD:MARKS` or `WORD:MARKS:HINTS`, such as `crane:ryrgr`. A mark is `g`, `2`, 🟩 or 🟧
 * (correct), `y`, `1`, 🟨, 🟦 or 🟪 (present), or `r`, `b`, `x`, `0`, `.`, `-`, ⬛ or ⬜ (absent).
 * Hints are `s` (sound), `c` (row), `v` (vowel) and `-` (none). Capitals do as well. With several
 * boards there is a part for each, as in `crane:ryrgr//rrrry`: empty for one that is already solved.
 *
 * @throws RangeError that says what is wrong with the text.
 */
export function parseClue(text: string): Clue {
  const [typed, ...shown] = text.split(COLON).map((part) => part.trim());
  const parts = shown
    .join(":")
    .split(SLASH)
    .map((part) => part.split(":").map((codes) => codes.trim()));
  const isOdd = ([marks, ...hints]: string[]) => hints.length > (marks ? 1 : 0);
  if (!typed || !parts.some(([marks]) => marks) || parts.some(isOdd)) {
    throw new RangeError(`"${text}" is not a clue. Write WORD:MARKS, as in crane:ryrgr.`);
  }
  const folded = foldCase(typed);
  const read = <T>(codes: string, ways: ReadonlyMap<T, string>, noun: string): T[] => {
    const values = [...fold(codes).replaceAll("\ufe0f", "")].map((code) => {
      for (const [meaning, written] of ways) if (written.includes(code)) return meaning;
      const known = Array.from(ways.values(), ([first]) => first).join(" ");
      throw new RangeError(`In "${text}", "${code}" is not a ${noun}. Use one of: ${known}`);
    });
    const { length } = tilesOf(folded);
    if (values.length === length) return values;
    throw new RangeError(`"${text}" has ${length} letters, but ${values.length} ${noun}s.`);
  };
  const boards = parts.map(([marks, hints]) =>
    marks
      ? { marks: read(marks, MARKS, "mark"), ...(hints && { hints: read(hints, HINTS, "hint") }) }
      : null,
  );
  return {
    word: isPlain(folded) ? folded : typed,
    ...(isPlain(folded) && typed.includes("I") && { typed }),
    ...(boards.find(Boolean) as Omit<Row, "word">),
    ...(boards.length > 1 && { boards }),
  };
}

/** The marks of each row of coloured squares in a pasted text. */
export function parseGrid(text: string): Mark[][] {
  return (text.match(SQUARES) ?? []).map((row) => {
    const squares = row.replaceAll("\ufe0f", "");
    return [...parseClue(`${squares}:${squares}`).marks];
  });
}

/**
 * Reads a game as people paste it: clues, and words with a shared grid before, beside or after
 * them. The grid's rows go to those words in order, and its caption is passed over.
 *
 * @param readWord Turns each word as typed into the lists' letters, such as romaji into kana.
 * @throws RangeError if a clue is wrong, or the words and rows differ in number.
 */
export function parseClues(text: string, readWord = (typed: string) => typed): Clue[] {
  const parts = text
    .split(/[\r\n]/)
    .filter((line) => !CAPTION.test(line))
    .join(" ")
    .replace(SQUARES, " $&")
    .replace(/\s*[:：]\s*/g, ":")
    .replace(/([/／]) (?=\p{Extended_Pictographic})/gu, "$1")
    .split(/[\s,、]+/)
    .filter(Boolean);
  const isRow = (part: string) => part.search(SQUARES) === 0;
  const rows = parts.filter(isRow);
  const guesses = parts.filter((part) => !isRow(part)).map((part) => part.split(":"));
  const bare = guesses.filter((guess) => guess.length === 1).length;
  if (rows.length > 0 && rows.length !== bare) {
    throw new RangeError(`The grid has ${rows.length} rows, but ${bare} words came with it.`);
  }
  return guesses.map(([word = "", ...shown]) =>
    parseClue([readWord(word), ...(shown.length > 0 ? shown : rows.splice(0, 1))].join(":")),
  );
}

/** Writes a clue as {@link parseClue} reads it. */
export function formatClue(clue: ClueLike): string {
  const { word, boards, ...only } = toClue(clue);
  const write = <T>(values: readonly T[], ways: ReadonlyMap<T, string>) =>
    values.map((value) => ways.get(value)?.[0]).join("");
  const parts = (boards ?? [only]).map((shown) =>
    shown ? write(shown.marks, MARKS) + (shown.hints ? `:${write(shown.hints, HINTS)}` : "") : "",
  );
  return `${word}:${parts.join("/")}`;
}
