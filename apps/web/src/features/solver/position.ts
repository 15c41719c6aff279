import { GUESS_LIMITS } from "@itsumoji/core/game";
import { type Clue, formatClue, parseClue, type Strategy } from "@itsumoji/core/solver";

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
  const isOn = (name: string) => query.has(name) && !/^(0|false)$/.test(query.get(name) ?? "");
  const [first] = clues;
  return {
    list: query.get("list") || (first ? (/^[a-z]/.test(first.word) ? "en" : "ja") : usualList),
    strategy: STRATEGIES.find((strategy) => strategy === query.get("strategy")),
    hard: isOn("hard"),
    hints: isOn("hints") || clues.some((clue) => clue.hints),
    clues,
    unread,
  };
}

export function writeAddress({ list, clues, strategy, hard, hints }: Position): string {
  const written = clues.map((clue) => formatClue(hints ? clue : { ...clue, hints: undefined }));
  const query = new URLSearchParams({
    list,
    ...(clues.length > 0 && { clues: written.join() }),
    ...(strategy && { strategy }),
    ...(hard && { hard: "1" }),
    ...(hints && { hints: "1" }),
  });
  // Both may stand as they are in a query, and people read and type these addresses.
  return `?${String(query).replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}
