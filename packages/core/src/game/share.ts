import type { Hint } from "../language/language";
import { ANY_LENGTHS, GUESS_LIMITS } from "./list";
import { isWinning, type Mark, type Row } from "./marks";

const SQUARES: Record<Mark, string> = { correct: "🟩", present: "🟨", absent: "⬜" };

/** The arrows point along the 50音 table, whose consonant rows run down and whose vowels run across. */
const HINTS: Record<Hint, string> = { sound: "🟢", row: "↕️", vowel: "↔️" };

function signOf(mark: Mark, hint: Hint | null | undefined): string {
  if (!hint) return SQUARES[mark];
  return mark === "present" ? "🟡" : HINTS[hint];
}

/** The marks and the kinds of hint, a line a guess. It tells no letter. */
export function shareGrid(rows: readonly Pick<Row, "marks" | "hints">[]): string {
  return rows
    .map(({ marks, hints }) => marks.map((mark, i) => signOf(mark, hints?.[i])).join(""))
    .join("\n");
}

const inPairs = <T>(items: readonly T[]) =>
  items.flatMap((_, i) => (i % 2 === 0 ? [items.slice(i, i + 2)] : []));

/** The turn on which each board was solved, two boards to a line. */
export function shareTurns(boards: readonly (readonly Row[])[]): string {
  const signs = boards.map((rows) => (rows.some(isWinning) ? `${rows.length}\ufe0f\u20e3` : "🟥"));
  return inPairs(signs)
    .map((pair) => pair.join(""))
    .join("\n");
}

/** The grids of several boards, two abreast. */
export function shareGrids(boards: readonly (readonly Row[])[]): string {
  const blank = "⬛".repeat(boards[0]?.[0]?.marks.length ?? 0);
  const abreast = (pair: (readonly Row[])[]) =>
    Array.from({ length: Math.max(...pair.map((rows) => rows.length)) }, (_, turn) =>
      pair.map((rows) => shareGrid(rows.slice(turn, turn + 1)) || blank).join(" "),
    ).join("\n");
  return inPairs(boards).map(abreast).join("\n\n");
}

const LETTERS: Record<Mark, string> = { correct: "g", present: "y", absent: "r" };

/** The marks as a shared link holds them: `ryrgr,ggggg`. */
export const writeGrid = (rows: readonly Pick<Row, "marks">[]): string =>
  rows.map(({ marks }) => marks.map((mark) => LETTERS[mark]).join("")).join();

/** Undefined unless the text is the marks of a board that a game can have. */
export function readGrid(text: string): Mark[][] | undefined {
  const rows = text.split(",");
  const { length } = rows[0] ?? "";
  const isBoard =
    rows.length <= GUESS_LIMITS.max &&
    length >= ANY_LENGTHS.min &&
    length <= ANY_LENGTHS.max &&
    rows.every((row) => row.length === length && /^[gyr]+$/.test(row));
  const markOf = (letter: string): Mark =>
    letter === "g" ? "correct" : letter === "y" ? "present" : "absent";
  return isBoard ? rows.map((row) => [...row].map(markOf)) : undefined;
}
