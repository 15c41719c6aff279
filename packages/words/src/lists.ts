import { createHash } from "node:crypto";
import { GUESS_LIMITS, type WordInfo } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { readData, splitLines } from "./data";
import { parseWordLine, wordOfLine } from "./word-line";

export type BuiltInListId = "ja" | "en" | "ja-3" | "ja-4";

export interface BuiltInList {
  readonly id: BuiltInListId;
  readonly language: LanguageId;
  readonly length: number;
  readonly maxGuesses: number;
}

export const builtInLists: readonly BuiltInList[] = [
  { id: "ja", language: "ja", length: 5, maxGuesses: GUESS_LIMITS.usual },
  { id: "en", language: "en", length: 5, maxGuesses: GUESS_LIMITS.usual },
  // A short guess tests fewer kana, and a beginner knows fewer words to test them with.
  { id: "ja-3", language: "ja", length: 3, maxGuesses: 8 },
  { id: "ja-4", language: "ja", length: 4, maxGuesses: 8 },
];

export function findBuiltInList(id: string): BuiltInList | undefined {
  return builtInLists.find((list) => list.id === id);
}

const guessLines = (id: BuiltInListId) => splitLines(readData(`lists/${id}.guesses.txt`));
const answerLines = (id: BuiltInListId) => splitLines(readData(`lists/${id}.answers.tsv`));

/** Plain words, both sorted. The guesses include the answers. */
export function listWords(id: BuiltInListId): { guesses: string[]; answers: string[] } {
  return { guesses: guessLines(id), answers: answerLines(id).map(wordOfLine) };
}

/** The answers with their spellings and meanings, sorted by word. */
export function listAnswers(id: BuiltInListId): WordInfo[] {
  return answerLines(id).map(parseWordLine);
}

/** Changes when a guess, an answer, or an answer's spellings or meanings change. */
export function listHash(id: BuiltInListId): string {
  return createHash("sha256")
    .update([...guessLines(id), "", ...answerLines(id)].join("\n"))
    .digest("hex");
}
