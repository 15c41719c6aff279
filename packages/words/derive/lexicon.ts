import type { WordInfo } from "@itsumoji/core/game";

/** What the sources and the curation files say of one language. */
export interface Lexicon {
  /** Every allowed word, of any length. */
  readonly words: ReadonlyMap<string, WordInfo>;
  /** Whether the sources make a word common enough to be an answer, unless it is excluded. */
  isCandidate(word: string): boolean;
  /** Lower is more everyday. */
  rarity(word: string): number;
  /** About the share of adults who know a word, above 0 and up to 1. It takes any word. */
  renown(word: string): number;
  /** Whether a word is a regular form of another, of the kind that editors seldom choose. */
  isInflected(word: string): boolean;
  /** Normalised. Not all are allowed words. */
  readonly offensive: ReadonlySet<string>;
}
