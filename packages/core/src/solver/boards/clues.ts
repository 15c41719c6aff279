import { isWinning, type Row } from "../../game/marks";
import type { Clue } from "../api";
import { parseClue } from "../notation";
import type { BoardsClue } from "./api";

/** Each board's own clues, up to the one that solves it. Refuses a part too many or too few. */
export function cluesByBoard(clues: readonly BoardsClue[], count: number): Clue[][] {
  if (!Array.isArray(clues)) throw new RangeError("The clues must be an array, even if empty.");
  const rows: Clue[][] = Array.from({ length: count }, () => []);
  for (const [i, given] of (clues as readonly BoardsClue[]).entries()) {
    const { boards, ...word } = (typeof given === "string" ? parseClue(given) : given) ?? {};
    const name = `Clue ${i + 1} (${word.word})`;
    if (!Array.isArray(boards) || boards.length !== count) {
      throw new RangeError(
        `${name} needs marks for ${count} boards, but has ${boards?.length ?? 1}.`,
      );
    }
    for (const [b, own] of rows.entries()) {
      const shown = boards[b];
      if (isSolved(own) === Boolean(shown)) {
        throw new RangeError(
          shown
            ? `${name} has marks for board ${b + 1}, which is already solved. Leave its part empty.`
            : `${name} has no marks for board ${b + 1}, which is not solved yet.`,
        );
      }
      if (shown) own.push({ ...word, marks: shown.marks, hints: shown.hints });
    }
  }
  return rows;
}

export function isSolved(rows: readonly Row[]): boolean {
  const last = rows.at(-1);
  return Array.isArray(last?.marks) && isWinning(last);
}

/** The clues of a game that is given as each board's rows, up to the one that solves it. */
export function cluesOfBoards(boards: readonly (readonly Row[])[]): BoardsClue[] {
  const longest = boards.reduce((most, rows) => (rows.length > most.length ? rows : most), []);
  return longest.map(({ word }, turn) => ({ word, boards: boards.map((it) => it[turn] ?? null) }));
}
