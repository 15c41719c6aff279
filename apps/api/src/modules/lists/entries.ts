import {
  type Entry,
  GUESS_LIMITS,
  type ListLength,
  type ListRules,
  WORD_LENGTHS,
} from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { z } from "zod";

export const role = z.enum(["answer", "guess"]);

export const listLength = z.union([
  z.int().min(WORD_LENGTHS.min).max(WORD_LENGTHS.max),
  z.literal("any"),
]);

/** With no limit, a puzzle gets the usual one for its length. */
export const listRules = z.object({
  maxGuesses: z.int().min(GUESS_LIMITS.min).max(GUESS_LIMITS.max).nullish(),
  anyLetters: z.boolean().optional(),
});

export interface ListShape {
  readonly language: LanguageId;
  readonly length: ListLength;
}

export const rulesOf = ({ maxGuesses, anyLetters = false }: ListRules) => ({
  maxGuesses,
  anyLetters,
});

export const sameRules = (a: ListRules, b: ListRules) =>
  a.maxGuesses === b.maxGuesses && Boolean(a.anyLetters) === Boolean(b.anyLetters);

export const TEXT_FIELDS = ["spellings", "meanings", "tags"] as const;

export const sameTexts = (a: readonly string[] = [], b: readonly string[] = []) =>
  a.length === b.length && a.every((text, i) => text === b[i]);

export function sameEntry(a: Entry | null, b: Entry | null): boolean {
  if (!a || !b || a === b) return a === b;
  return a.role === b.role && TEXT_FIELDS.every((field) => sameTexts(a[field], b[field]));
}

/** An entry as it is stored, beside its word. Format 1 has no tags. */
export type StoredEntry = [Entry["role"], Entry["spellings"], Entry["meanings"], Entry["tags"]?];

export const storeEntry = ({ role, spellings, meanings, tags }: Entry): StoredEntry =>
  tags?.length ? [role, spellings, meanings, tags] : [role, spellings, meanings];

export const openEntry = (word: string, [role, spellings, meanings, tags]: StoredEntry): Entry =>
  tags ? { word, role, spellings, meanings, tags } : { word, role, spellings, meanings };
