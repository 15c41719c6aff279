import { isDeepStrictEqual } from "node:util";
import {
  type Entry,
  fitsLength,
  GUESS_LIMITS,
  type ListLength,
  type ListRules,
  WORD_LENGTHS,
} from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { foreignLetter, languages } from "@itsumoji/core/language";
import { LOCALES } from "@itsumoji/core/site";
import { z } from "zod";
import { type Refused, refused } from "../../../platform/refusal";
import { withLikelySource } from "./source";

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

const CORRECTED = [...LOCALES, "level", "topic", "example"] as const;

/** The parts of an entry that two curators may change apart, besides its role. */
export const FIELDS = ["spellings", "meanings", "tags", ...CORRECTED] as const;
export type Field = (typeof FIELDS)[number];

const isCorrection = (field: Field): field is (typeof CORRECTED)[number] =>
  (CORRECTED as readonly Field[]).includes(field);

const sameTexts = (a: readonly string[] = [], b: readonly string[] = []) =>
  a.length === b.length && a.every((text, i) => text === b[i]);

export function sameField(a: Entry | undefined, b: Entry | undefined, field: Field): boolean {
  return isCorrection(field)
    ? isDeepStrictEqual(a?.corrections?.[field], b?.corrections?.[field])
    : sameTexts(a?.[field], b?.[field]);
}

/** The entry with one field as it is in another. */
export function withField(entry: Entry, field: Field, from: Entry): Entry {
  if (field === "meanings") return { ...entry, meanings: from.meanings, writtenIn: from.writtenIn };
  if (!isCorrection(field)) return { ...entry, [field]: from[field] };
  const all = Object.entries({ ...entry.corrections, [field]: from.corrections?.[field] });
  const kept = all.filter(([, value]) => value !== undefined);
  return { ...entry, corrections: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

export function sameEntry(a: Entry | null, b: Entry | null): boolean {
  if (!a || !b || a === b) return a === b;
  return a.role === b.role && FIELDS.every((field) => sameField(a, b, field));
}

/** Format 1 has no tags, and neither it nor 2 says who wrote the meanings. */
export const ENTRY_FORMAT = 3;

/** An entry as it is stored, beside its word. */
export type StoredEntry = [
  Entry["role"],
  Entry["spellings"],
  Entry["meanings"],
  Entry["tags"]?,
  Pick<Entry, "writtenIn" | "corrections">?,
];

export function storeEntry(entry: Entry): StoredEntry {
  const { role, spellings, meanings, tags = [], writtenIn, corrections } = entry;
  if (writtenIn || corrections)
    return [role, spellings, meanings, tags, { writtenIn, corrections }];
  return tags.length > 0 ? [role, spellings, meanings, tags] : [role, spellings, meanings];
}

export function openEntry(word: string, stored: StoredEntry, format: number): Entry {
  const [role, spellings, meanings, tags = [], own] = stored;
  const entry = { word, role, spellings, meanings, ...(tags.length > 0 && { tags }), ...own };
  return format < ENTRY_FORMAT ? withLikelySource(entry) : entry;
}

/** Lesson 2 comes before lesson 10, and so does the pupil in seat 2. */
export const naturalOrder = new Intl.Collator("ja", { numeric: true }).compare;

/** Why a word cannot be in a list of this shape, if it cannot. */
export function misfit({ language, length }: ListShape, word: string): Refused | undefined {
  const letter = foreignLetter(languages[language], word);
  if (letter) return refused("BAD_REQUEST", "not-letters", { letter });
  return fitsLength(word, length) ? undefined : refused("BAD_REQUEST", "wrong-length", { word });
}
