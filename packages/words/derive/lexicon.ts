import type { WordInfo } from "@itsumoji/core/game";

/** What the sources and the curation files say of one language. */
export interface Lexicon {
  /** Every allowed word, of any length. */
  readonly words: ReadonlyMap<string, WordInfo>;
  /** Whether the sources make a word common enough to be an answer, unless it is excluded. */
  isCandidate(word: string): boolean;
  /** Lower is more everyday. */
  rarity(word: string): number;
  /** Normalised. Not all are allowed words. */
  readonly offensive: ReadonlySet<string>;
}
