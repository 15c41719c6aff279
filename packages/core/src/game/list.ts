import type { LanguageId } from "../language";
import type { Lesson } from "../lesson/lesson";
import type { Locale } from "../site/locales";

export const WORD_LENGTHS = { min: 3, max: 8 } as const;
/** What a list of any length holds. */
export const ANY_LENGTHS = { min: 2, max: 10 } as const;
export const GUESS_LIMITS = { min: 2, max: 12, usual: 6 } as const;

export type ListLength = number | "any";

export const fitsLength = (word: string, length: ListLength) =>
  length === "any"
    ? word.length >= ANY_LENGTHS.min && word.length <= ANY_LENGTHS.max
    : word.length === length;

/** What a curator has written in place of a word's shipped definitions and lesson. */
export type Corrections = Partial<Record<Locale, string> & Lesson>;

/** What a list says of a word. `chooseGlosses` turns it into what a player is shown. */
export interface WordInfo {
  /** As on the tiles: normalised. */
  readonly word: string;
  /** The usual written forms, commonest first, such as 宿題 or ハンバーグ. May be empty. */
  readonly spellings: readonly string[];
  /** Where there are as many as spellings, each belongs to the spelling in its place. */
  readonly meanings: readonly string[];
  /** The language in which a curator wrote the meanings. Absent where they are the dictionary's. */
  readonly writtenIn?: Locale;
  readonly corrections?: Corrections;
}

export interface Entry extends WordInfo {
  readonly role: "answer" | "guess";
  /** A curator's lessons or topics. Left out where there are none. */
  readonly tags?: readonly string[];
}

/** What a curator decides of a list's games. It can differ from version to version. */
export interface ListRules {
  /** Null in a list of any length whose puzzles each get the usual limit for theirs. */
  readonly maxGuesses: number | null;
  /** A guess need not be a word. */
  readonly anyLetters?: boolean;
}

/** One version of a list, as the browser gets it from `/lists/<id>/<version>.json`. */
export interface ListFile extends ListRules {
  readonly id: string;
  readonly version: number;
  readonly language: LanguageId;
  readonly length: ListLength;
  /** Every word that may be guessed, the answers included, sorted, but for those of `dictionaries`. */
  readonly guesses: readonly string[];
  /** Sorted by word, so that their order tells nothing of the schedule. */
  readonly answers: readonly WordInfo[];
  /** In a list of any length: by length, the id of the words at `/dictionaries/<id>.json`. */
  readonly dictionaries?: Readonly<Record<number, string>>;
}
