import {
  foreignLetter,
  intendedWords,
  isInKana,
  type LanguageId,
  languages,
  type TypingOptions,
} from "../language";
import { lettersOf } from "../phrase";
import { type HardModeBreach, hardModeBreach } from "./hard-mode";
import { isWinning, type Row, scoreRow } from "./marks";

/** Everything about a game but its answer and guesses. */
export interface Rules {
  readonly language: LanguageId;
  readonly length: number;
  readonly maxGuesses: number;
  readonly hard: boolean;
  readonly hints: boolean;
  /** Where the answer is a phrase, what stands fixed after each tile. */
  readonly separators?: readonly string[];
}

/** `four` is practice on four boards. */
export const GAME_KINDS = [
  "daily",
  "archive",
  "practice",
  "challenge",
  "round",
  "four",
  "fourDaily",
] as const;
export type GameKind = (typeof GAME_KINDS)[number];
export type GameStatus = "playing" | "won" | "lost";

/** Why a guess costs no turn. */
export type Refusal =
  | { readonly reason: "game-over" }
  | { readonly reason: "bad-letter"; readonly letter: string }
  | { readonly reason: "wrong-length"; readonly length: number }
  /** The server adds `acceptedFrom`, a date, where a later version of the list allows the word. */
  | { readonly reason: "unknown-word"; readonly word: string; readonly acceptedFrom?: string }
  /** Romaji that may be any of several words. */
  | { readonly reason: "ambiguous-word"; readonly choices: readonly string[] }
  | HardModeBreach;

/** Scores a game's guesses. Marks and status are never stored as the truth: they follow from this. */
export function replay(rules: Rules, answer: string, guesses: readonly string[]): Row[] {
  const hint = rules.hints ? languages[rules.language].hint : undefined;
  return guesses.map((word) => scoreRow(word, answer, hint));
}

export function gameStatus(rules: Pick<Rules, "maxGuesses">, rows: readonly Row[]): GameStatus {
  if (rows.some(isWinning)) return "won";
  return rows.length >= rules.maxGuesses ? "lost" : "playing";
}

/** Checks a normalised word as the next guess. It needs no answer, so a client can run it too. */
export function refuseGuess(
  rules: Rules,
  rows: readonly Row[],
  word: string,
  isAllowed: (word: string) => boolean,
): Refusal | undefined {
  if (gameStatus(rules, rows) !== "playing") return { reason: "game-over" };
  const letter = foreignLetter(languages[rules.language], word);
  if (letter !== undefined) return { reason: "bad-letter", letter };
  if (word.length !== rules.length) return { reason: "wrong-length", length: rules.length };
  // The dictionaries hold no phrases, so a guess at one may be any letters.
  if (!rules.separators && !isAllowed(word)) return { reason: "unknown-word", word };
  return rules.hard ? hardModeBreach(rows, word) : undefined;
}

/**
 * Reads keystrokes as the next guess, and checks it. The list decides ambiguous romaji.
 *
 * @param isWord Which readings to prefer, where the list allows more than its words.
 */
export function readGuess(
  rules: Rules,
  rows: readonly Row[],
  typed: string,
  isAllowed: (word: string) => boolean,
  isWord = isAllowed,
  options?: TypingOptions,
): { word: string; refusal: Refusal | undefined } {
  const fits = (word: string) => word.length === rules.length && isWord(word);
  // In romaji a hyphen and an apostrophe are keystrokes, and no separators.
  const letters = isInKana(rules.language) ? typed.replace(/[\s・]/g, "") : lettersOf(typed);
  const choices = intendedWords(
    languages[rules.language],
    rules.separators ? letters : typed,
    fits,
    options,
  );
  const [word] = choices;
  const mustChoose = choices.length > 1 && gameStatus(rules, rows) === "playing";
  return {
    word,
    refusal: mustChoose
      ? { reason: "ambiguous-word", choices }
      : refuseGuess(rules, rows, word, isAllowed),
  };
}
