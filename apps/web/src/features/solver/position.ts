import { GUESS_LIMITS } from "@itsumoji/core/game";
import { type Clue, formatClue, parseClue, type Strategy } from "@itsumoji/core/solver";
import { isOn, listIn, writeSearch } from "../../platform/address";

export const MAX_CLUES = GUESS_LIMITS.max;
export const STRATEGIES: readonly Strategy[] = ["optimal", "entropy", "letters"];
/** In place of a list's id, which never has a dot. */
export const OWN_FILE = ".file";

/** All that the address holds. */
export interface Position {
  readonly list: string;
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
  for (const text of (query.get("clues") ?? "").split(",").filter((it) => it.trim())) {
    try {
      if (clues.length < MAX_CLUES) clues.push(parseClue(text));
      else unread.push(text);
    } catch {
      unread.push(text);
    }
  }
  const list = listIn(query, clues[0]?.word, usualList);
  return {
    list,
    strategy: STRATEGIES.find((strategy) => strategy === query.get("strategy")),
    hard: isOn(query, "hard"),
    closed: isOn(query, "closed"),
    file: query.get("file") ?? undefined,
    hints: isOn(query, "hints") || clues.some((clue) => clue.hints),
    // Only the player's files can say what a capital I folds to.
    clues: clues.map(({ typed, ...clue }) =>
      typed && list === OWN_FILE ? { ...clue, word: typed } : clue,
    ),
    unread,
  };
}

export function writeAddress({
  list,
  clues,
  strategy,
  hard,
  hints,
  closed,
  file,
}: Position): string {
  const written = clues.map((clue) => formatClue(hints ? clue : { ...clue, hints: undefined }));
  const isOwn = list === OWN_FILE && clues.length > 0;
  return writeSearch({
    list,
    clues: written.join(),
    strategy,
    hard,
    hints,
    closed,
    file: isOwn && file,
  });
}
