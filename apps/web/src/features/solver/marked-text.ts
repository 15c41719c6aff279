import type { Mark } from "@itsumoji/core/game";
import { type Clue, parseClue, parseClues, parseGrid } from "@itsumoji/core/solver";

/** Whole rows, or only the colours of rows. */
export type Marked = { readonly clues: readonly Clue[] } | { readonly grid: readonly Mark[][] };

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/**
 * Reads text that has marks in it: `crane 01020`, a shared grid with its words or without, or
 * marks alone. Undefined for anything else.
 *
 * @param readWord Turns a word as typed into the list's letters.
 */
export function readMarked(text: string, readWord: (typed: string) => string): Marked | undefined {
  const grid = parseGrid(text);
  const isOneRow = grid.length === 0 && /^[^:：]+$/.test(text);
  const joined = isOneRow ? text.trim().replace(/\s+/g, ":") : text;
  const clues = attempt(() => parseClues(joined, readWord));
  // `readWord` has spelt each word as the list does, where a capital I may be that of ı.
  if (clues?.length)
    return { clues: clues.map(({ typed, ...it }) => ({ ...it, word: typed ?? it.word })) };
  if (grid.length > 0) return { grid };
  const alone = attempt(() => parseClue(`${text}:${text}`));
  return alone && { grid: [[...alone.marks]] };
}

/**
 * Colours the rows that are there: one row of colours is the last row's, and more go from the top.
 * What is left over waits for its words.
 */
export function withGrid(clues: readonly Clue[], grid: readonly Mark[][]) {
  const from = grid.length === 1 ? Math.max(0, clues.length - 1) : 0;
  return {
    clues: clues.map((clue, i) => ({ ...clue, marks: grid[i - from] ?? clue.marks })),
    waiting: grid.slice(clues.length - from),
  };
}
