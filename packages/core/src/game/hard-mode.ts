import { tilesOf } from "../tiles";
import type { Row } from "./marks";

export type HardModeBreach =
  /** `position` counts from 1. */
  | { readonly reason: "hard-position"; readonly letter: string; readonly position: number }
  | { readonly reason: "hard-count"; readonly letter: string; readonly count: number };

/**
 * Correct letters stay in place, and each letter appears at least as often as one earlier row
 * marked it correct or present. Hints bind nothing.
 */
export function hardModeBreach(rows: readonly Row[], word: string): HardModeBreach | undefined {
  const letters = tilesOf(word);
  const needed = new Map<string, number>();
  for (const row of rows) {
    const seen = new Map<string, number>();
    for (const [i, letter] of tilesOf(row.word).entries()) {
      if (row.marks[i] === "absent") continue;
      if (row.marks[i] === "correct" && letters[i] !== letter) {
        return { reason: "hard-position", letter, position: i + 1 };
      }
      const count = (seen.get(letter) ?? 0) + 1;
      seen.set(letter, count);
      needed.set(letter, Math.max(count, needed.get(letter) ?? 0));
    }
  }
  for (const [letter, count] of needed) {
    if (letters.filter((other) => other === letter).length < count) {
      return { reason: "hard-count", letter, count };
    }
  }
  return undefined;
}
