import { isWinning } from "@itsumoji/core/game";
import type { Clue } from "@itsumoji/core/solver";
import { newClue } from "./clue-edits";

/** A guess as each board's own row. Null on a board that was solved before it. */
export const partsOf = ({ boards, ...clue }: Clue): (Clue | null)[] =>
  boards?.map((shown) => shown && { word: clue.word, marks: shown.marks, hints: shown.hints }) ?? [
    clue,
  ];

/** Edits each board's row of a guess. */
export function mapParts(clue: Clue, edit: (part: Clue, board: number) => Clue): Clue {
  if (!clue.boards) return edit(clue, 0);
  const boards = partsOf(clue).map((part, board) => part && edit(part, board));
  return { ...(boards.find(Boolean) ?? clue), boards };
}

/**
 * Fits clues to a number of boards. Each board has a row for every guess until it is solved, new
 * where it had none, and no rows after that.
 */
export function onBoards(clues: readonly Clue[], count: number): Clue[] {
  if (count === 1) return clues.flatMap((clue) => partsOf(clue)[0] ?? []);
  const rows: Clue[][] = Array.from({ length: count }, () => []);
  return clues.flatMap((clue) => {
    const parts = partsOf(clue);
    const boards = rows.map((earlier, board) => {
      if (earlier.some(isWinning)) return null;
      const row = parts[board] ?? newClue(clue.word, earlier);
      earlier.push(row);
      return row;
    });
    const first = boards.find(Boolean);
    return first ? { ...first, boards } : [];
  });
}

export const areAllSolved = (clues: readonly Clue[]) =>
  clues.slice(-1).some((last) => partsOf(last).every((part) => !part || isWinning(part)));
