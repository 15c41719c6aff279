import { createHash } from "node:crypto";
import type { WordInfo } from "@itsumoji/core/game";
import {
  BUILT_IN_LISTS,
  type BuiltInList,
  type BuiltInListId,
  findBuiltInList,
} from "@itsumoji/core/site";
import { readLines } from "./data";
import { parseWordLine, wordOfLine } from "./word-line";

export type { BuiltInList, BuiltInListId };
export { findBuiltInList };

export const builtInLists: readonly BuiltInList[] = BUILT_IN_LISTS;

const answerLines = (id: BuiltInListId) => readLines(`lists/${id}.answers.tsv`);

/** A list of mixed lengths also allows the dictionaries' words, which are not counted as its own. */
const guessLines = (id: BuiltInListId) =>
  findBuiltInList(id)?.length === "any"
    ? answerLines(id).map(wordOfLine)
    : readLines(`lists/${id}.guesses.txt`);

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
