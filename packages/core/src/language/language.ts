import type { Locale } from "../site/locales";

/** The languages that lists can be in. */
export type LanguageId = "ja" | "en";

/**
 * How a letter that is not correct relates to the answer's letter in the same position:
 * the same but for voicing or size, the same consonant row, or the same vowel.
 */
export type Hint = "sound" | "row" | "vowel";

/** What has been typed so far: whole letters, then keystrokes that are not yet a letter. */
export interface Composition {
  readonly letters: string;
  readonly pending: string;
}

export interface TypingOptions {
  /** `nn` is always ん, as in an IME. Otherwise `nna` is んな, as learners expect. */
  readonly imeStyle?: boolean;
}

export interface Language {
  readonly id: LanguageId;
  readonly names: Readonly<Record<Locale, string>>;
  /** Every letter, each one UTF-16 unit, so `word[i]` is a tile. */
  readonly alphabet: string;
  /** What a tile holds. Kana have their own keyboards, and are also typed as romaji. */
  readonly unit: "kana" | "letter";
  /** A word is a reading, which has written forms of its own. */
  readonly hasSpellings: boolean;
  /** The on-screen keys, a string a row. A space is a gap. */
  readonly keyboard: readonly string[];
  /** Folds script, width and case. Anything that is not a letter stays, for the caller to name. */
  normalize(text: string): string;
  /** Reads keystrokes that may go on, romaji included. */
  compose(typed: string, options?: TypingOptions): Composition;
  /** Reads keystrokes that are finished, romaji included. */
  read(typed: string, options?: TypingOptions): string;
  /** Every word that finished keystrokes may stand for, where their letters are ambiguous. */
  readings?(typed: string): string[];
  /** The words that they may stand for if the typist has left out the length of vowels. */
  looseReadings?(typed: string): string[];
  /** A word in Latin letters, in languages that have another script. */
  romanize?(word: string): string;
  /** Only in languages that give hints. */
  hint?(guessed: string, actual: string): Hint | null;
}

/** The first character of normalised text that is outside the alphabet. */
export function foreignLetter(language: Language, text: string): string | undefined {
  return [...text].find((char) => !language.alphabet.includes(char));
}
