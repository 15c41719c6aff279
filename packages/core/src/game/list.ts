import type { LanguageId } from "../language";

export const WORD_LENGTHS = { min: 3, max: 8 } as const;
export const GUESS_LIMITS = { min: 2, max: 12, usual: 6 } as const;

/** A word, with what a player is shown about it. */
export interface WordInfo {
  /** As on the tiles: normalised. */
  readonly word: string;
  /** The usual written forms, commonest first, such as 宿題 or ハンバーグ. May be empty. */
  readonly spellings: readonly string[];
  readonly meanings: readonly string[];
}

export interface Entry extends WordInfo {
  readonly role: "answer" | "guess";
}

/** One version of a list, as the browser gets it from `/lists/<id>/<version>.json`. */
export interface ListFile {
  readonly id: string;
  readonly version: number;
  readonly language: LanguageId;
  readonly length: number;
  readonly maxGuesses: number;
  /** Every allowed guess, the answers included, sorted. */
  readonly guesses: readonly string[];
  /** Sorted by word, so that their order tells nothing of the schedule. */
  readonly answers: readonly WordInfo[];
}
