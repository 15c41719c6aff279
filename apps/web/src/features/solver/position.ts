import { GUESS_LIMITS } from "@itsumoji/core/game";
import { type Clue, formatClue, MAX_BOARDS, parseClue, type Strategy } from "@itsumoji/core/solver";
import { isOn, listIn, writeSearch } from "../../platform/address";
import { mapParts, onBoards, partsOf } from "./board-clues";

export const maxClues = (boards: number) => GUESS_LIMITS.max + boards - 1;
export const STRATEGIES: readonly Strategy[] = ["optimal", "entropy", "letters"];
export const BOARD_COUNTS = Array.from({ length: MAX_BOARDS }, (_, i) => i + 1);
/** In place of a list's id, which never has a dot. */
export const OWN_FILE = ".file";

export const hasHints = (clues: readonly Clue[]) =>
  clues.flatMap(partsOf).some((part) => part?.hints);

/** All that the address holds. */
export interface Position {
  readonly list: string;
  readonly boards: number;
  readonly clues: readonly Clue[];
  /** Absent until one is chosen. */
  readonly strategy?: Strategy;
  readonly hard: boolean;
  readonly hints: boolean;
  /** The answer is one of the list's own. Otherwise it may be any allowed word. */
  readonly closed: boolean;
  /** The digest of the player's own files with which the clues were entered. */
  readonly file?: string | undefined;
}

/** Reads `?list=en&clues=crane:ryrgr,…`. What is no clue is given back, for the page to name. */
export function readAddress(search: string, usualList: string): Position & { unread: string[] } {
  const query = new URLSearchParams(search);
  const clues: Clue[] = [];
  const unread: string[] = [];
  let boards = BOARD_COUNTS.find((count) => String(count) === query.get("boards"));
  for (const text of (query.get("clues") ?? "").split(",").filter((it) => it.trim())) {
    try {
      const clue = parseClue(text);
      const { length } = partsOf(clue);
      boards ??= BOARD_COUNTS.find((count) => count === length);
      if (length === boards && clues.length < maxClues(boards)) clues.push(clue);
      else unread.push(text);
    } catch {
      unread.push(text);
    }
  }
  const list = listIn(query, clues[0]?.word, usualList);
  boards ??= 1;
  // Only the player's files can say what a capital I folds to.
  const spelt = clues.map(({ typed, ...clue }) =>
    typed && list === OWN_FILE ? { ...clue, word: typed } : clue,
  );
  return {
    list,
    boards,
    strategy: STRATEGIES.find((strategy) => strategy === query.get("strategy")),
    hard: boards === 1 && isOn(query, "hard"),
    closed: isOn(query, "closed"),
    file: query.get("file") ?? undefined,
    hints: isOn(query, "hints") || hasHints(clues),
    clues: onBoards(spelt, boards),
    unread,
  };
}

export function writeAddress({
  list,
  boards,
  clues,
  strategy,
  hard,
  hints,
  closed,
  file,
}: Position): string {
  const written = onBoards(clues, boards)
    .slice(0, maxClues(boards))
    .map((clue) =>
      formatClue(hints ? clue : mapParts(clue, (it) => ({ ...it, hints: undefined }))),
    );
  const isOwn = list === OWN_FILE && clues.length > 0;
  return writeSearch({
    list,
    boards: boards > 1 && boards,
    clues: written.join(),
    strategy,
    hard,
    hints,
    closed,
    file: isOwn && file,
  });
}
