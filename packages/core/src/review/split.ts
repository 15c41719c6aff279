import { scoreRow } from "../game/marks";
import type { Language } from "../language/language";

/** How a guess divides the candidates: those that would show the same row are one group. */
export interface Split {
  readonly word: string;
  /** The guess is itself a candidate. */
  readonly couldWin: boolean;
  /** The sizes of the groups, largest first. The winning row is not among them. */
  readonly sizes: readonly number[];
  /** The candidates that the guess leaves, on average. A win leaves none. */
  readonly meanLeft: number;
}

export function splitBy(
  word: string,
  candidates: readonly string[],
  hint: Language["hint"],
): Split {
  const groups = new Map<string, number>();
  for (const candidate of candidates) {
    if (candidate === word) continue;
    const { marks, hints } = scoreRow(word, candidate, hint);
    const shown = `${marks}${hints}`;
    groups.set(shown, (groups.get(shown) ?? 0) + 1);
  }
  const sizes = [...groups.values()].sort((a, b) => b - a);
  return {
    word,
    couldWin: candidates.includes(word),
    sizes,
    meanLeft: sizes.reduce((sum, size) => sum + size * size, 0) / candidates.length,
  };
}

/** The different rows that the guess can show, the winning one included. */
export const outcomeCount = ({ sizes, couldWin }: Split) => sizes.length + Number(couldWin);
