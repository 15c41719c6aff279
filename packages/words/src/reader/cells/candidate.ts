import type { ListLength } from "@itsumoji/core/game";
import { foreignLetter, type Language } from "@itsumoji/core/language";

/** Why a cell's text cannot be played. */
export type CellProblem =
  | "affix"
  | "pattern"
  | "no-reading"
  | "spaced"
  | "digit"
  | "accent"
  | "other-script"
  | "not-letters";

/** One alternative in a cell: a word with the way it is written, or why it is none. */
export interface Candidate {
  readonly text: string;
  readonly word: string;
  readonly spelling?: string;
  /** Separators part its letters, as in "ice cream". */
  readonly isPhrase?: boolean;
  /** The meaning that follows a Japanese word in its cell, as on the back of a flash card. */
  readonly gloss?: string;
  readonly problem?: CellProblem;
}

export interface CellRules {
  readonly language: Language;
  readonly length: ListLength;
  /** The column is in romaji. Otherwise Latin letters are refused: `house` is not ほうせ. */
  readonly romaji?: boolean;
  /** The cells are the backs of cards: a reading, a space, and a meaning in Japanese. */
  readonly glossed?: boolean;
}

const [OPENING, CLOSING] = ["([{<【《〔〈「", ")\\]}>】》〕〉」"];
/** Splitting by it gives what is outside brackets at even places, and what is inside at odd ones. */
export const BRACKETS = new RegExp(`[${OPENING}]([^${OPENING}${CLOSING}]*)[${CLOSING}]`);
const PLAIN = `[^${OPENING}${CLOSING}]*`;
const NESTED = new RegExp(`[${OPENING}]${PLAIN}(?:${BRACKETS.source}${PLAIN})+[${CLOSING}]`, "g");

/** Empties a note that has brackets of its own, such as the furigana of `「雨[あめ]が」`. */
export function withoutNestedNotes(text: string): string {
  const emptied = text.replace(NESTED, (note) => (note === text ? note : "()"));
  return emptied === text ? text : withoutNestedNotes(emptied);
}

export const hasKanji = (text: string) => /[\p{sc=Han}々〆]/u.test(text);
export const outside = (pieces: readonly string[]) => pieces.filter((_, i) => i % 2 === 0);

/** Names what keeps a normalised word from being typed. */
export function letterProblem(language: Language, word: string): CellProblem | undefined {
  const letter = foreignLetter(language, word);
  if (letter === undefined) return word ? undefined : "not-letters";
  if (/\d/.test(letter)) return "digit";
  if (!/\p{L}/u.test(letter)) return "not-letters";
  return language.unit === "letter" && /\p{sc=Latin}/u.test(letter) ? "accent" : "other-script";
}
