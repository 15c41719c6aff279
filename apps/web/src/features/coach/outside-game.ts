import { GUESS_LIMITS, type Refusal, type Rules, readGuess, replay } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { isOn, listIn, type OutsideGame } from "../../platform/address";
import type { SolverWords } from "../../workers/solver";

/** Far more than the longest game takes, in romaji too. */
export const MAX_TYPED = 500;

/** Takes a numbered or punctuated list too. Apostrophes and hyphens belong to romaji. */
export const splitWords = (text: string) =>
  text
    .slice(0, MAX_TYPED)
    .split(/[\s,、，;；.．。:：/／・→>)）]+/)
    .filter((word) => !/^\p{N}*$/u.test(word));

/** Reads `?list=en&guesses=slate,crony,guano`. Its words are as typed, and not yet checked. */
export function readAddress(search: string, usualList: string): OutsideGame {
  const query = new URLSearchParams(search);
  const guesses = splitWords(query.get("guesses") ?? "");
  const limit = Number(query.get("limit"));
  const isLimit = Number.isInteger(limit) && limit >= GUESS_LIMITS.min && limit <= GUESS_LIMITS.max;
  return {
    list: listIn(query, guesses[0], usualList),
    guesses,
    answer: query.get("answer")?.slice(0, MAX_TYPED).trim() || undefined,
    hard: isOn(query, "hard"),
    hints: isOn(query, "hints"),
    limit: isLimit ? limit : undefined,
  };
}

/** Why a game cannot have been played as it is typed. */
export type Problem =
  | { readonly kind: "no-guess" }
  | { readonly kind: "too-many"; readonly count: number; readonly limit: number }
  | { readonly kind: "after-win"; readonly word: string }
  /** Every turn was used and no answer is given, so `word`, the last guess, may have missed. */
  | { readonly kind: "won-or-lost"; readonly word: string }
  /** `turn` counts from 1, and the answer has none. */
  | {
      readonly kind: "refused";
      readonly turn?: number;
      readonly typed: string;
      readonly refusal: Refusal;
    };

export interface CheckedGame {
  readonly rules: Rules;
  readonly guesses: readonly string[];
  readonly answer: string;
  /** Words that the list lacks. Another game may allow them. */
  readonly unknown: readonly string[];
}

/** Turns typed words into the list's own letters, and holds the game to its rules. */
export function checkGame(
  typed: OutsideGame,
  words: Pick<SolverWords, "language" | "length" | "maxGuesses" | "guesses">,
): { game: CheckedGame; problem?: undefined } | { game?: undefined; problem: Problem } {
  const { language, length } = words;
  const { hard, limit: maxGuesses = words.maxGuesses } = typed;
  const rules = { language, length, maxGuesses, hard, hints: typed.hints && givesHints(language) };
  const count = typed.guesses.length;
  if (count === 0) return { problem: { kind: "no-guess" } };
  if (count > maxGuesses) return { problem: { kind: "too-many", count, limit: maxGuesses } };

  const isWord = (word: string) => words.guesses.includes(word);
  const read = (text: string, rows: ReturnType<typeof replay> = []) =>
    readGuess(rules, rows, text, () => true, isWord);
  const all = [...typed.guesses, ...(typed.answer ? [typed.answer] : [])];
  const spelt: string[] = [];
  for (const [i, text] of all.entries()) {
    const { word, refusal } = read(text);
    const turn = i < count ? i + 1 : undefined;
    if (refusal) return { problem: { kind: "refused", turn, typed: text, refusal } };
    spelt.push(word);
  }

  const [guesses, answer] = [spelt.slice(0, count), spelt.at(-1) as string];
  const rows = replay(rules, answer, guesses);
  for (const [i, word] of guesses.entries()) {
    const { refusal } = read(word, rows.slice(0, i));
    if (refusal?.reason === "game-over") return { problem: { kind: "after-win", word: answer } };
    if (refusal) return { problem: { kind: "refused", turn: i + 1, typed: word, refusal } };
  }
  if (count === maxGuesses && !typed.answer)
    return { problem: { kind: "won-or-lost", word: answer } };
  return {
    game: { rules, guesses, answer, unknown: [...new Set(spelt)].filter((it) => !isWord(it)) },
  };
}
