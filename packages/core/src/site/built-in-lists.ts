import { GUESS_LIMITS, type ListLength } from "../game/list";
import type { LanguageId } from "../language/language";
import type { Locale } from "./locales";

interface ShippedList {
  readonly id: string;
  readonly language: LanguageId;
  readonly length: ListLength;
  /** Null gives each puzzle the usual limit for its length. */
  readonly maxGuesses: number | null;
  readonly names: Readonly<Record<Locale, string>>;
  /** The home page may open it, so it cannot be retired, and it is kept for play offline. */
  readonly isHome: boolean;
}

/** The lists that every site has, in the order that players see. Their words are in packages/words. */
export const BUILT_IN_LISTS = [
  {
    id: "ja",
    language: "ja",
    length: 5,
    maxGuesses: GUESS_LIMITS.usual,
    names: { en: "Japanese", ja: "日本語" },
    isHome: true,
  },
  {
    id: "en",
    language: "en",
    length: 5,
    maxGuesses: GUESS_LIMITS.usual,
    names: { en: "English", ja: "英語" },
    isHome: true,
  },
  // A short guess tests fewer kana, and a beginner knows fewer words to test them with.
  {
    id: "ja-3",
    language: "ja",
    length: 3,
    maxGuesses: 8,
    names: { en: "3 kana (beginner)", ja: "3文字（入門）" },
    isHome: false,
  },
  {
    id: "ja-4",
    language: "ja",
    length: 4,
    maxGuesses: 8,
    names: { en: "4 kana (beginner)", ja: "4文字（入門）" },
    isHome: false,
  },
  {
    id: "ja-starter",
    language: "ja",
    length: "any",
    maxGuesses: null,
    names: { en: "Starter Japanese", ja: "日本語入門" },
    isHome: false,
  },
  {
    id: "ja-basic",
    language: "ja",
    length: "any",
    maxGuesses: null,
    names: { en: "Basic Japanese", ja: "日本語初級" },
    isHome: false,
  },
  {
    id: "en-starter",
    language: "en",
    length: "any",
    maxGuesses: null,
    names: { en: "Starter English", ja: "英語入門" },
    isHome: false,
  },
] as const satisfies readonly ShippedList[];

export type BuiltInListId = (typeof BUILT_IN_LISTS)[number]["id"];

export interface BuiltInList extends ShippedList {
  readonly id: BuiltInListId;
}

/** Those whose board is known before a puzzle is, and which have a file of guesses. */
export const ONE_LENGTH_LISTS = BUILT_IN_LISTS.filter((list) => list.length !== "any");

export function findBuiltInList(id: string): BuiltInList | undefined {
  return BUILT_IN_LISTS.find((list) => list.id === id);
}

export const HOME_LISTS = BUILT_IN_LISTS.filter(({ isHome }) => isHome).map(({ id }) => id);
