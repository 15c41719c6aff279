import { GUESS_LIMITS } from "../game/list";
import type { LanguageId } from "../language/language";
import type { Locale } from "./locales";

interface ShippedList {
  readonly id: string;
  readonly language: LanguageId;
  readonly length: number;
  readonly maxGuesses: number;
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
] as const satisfies readonly ShippedList[];

export type BuiltInListId = (typeof BUILT_IN_LISTS)[number]["id"];

export interface BuiltInList extends ShippedList {
  readonly id: BuiltInListId;
}

export function findBuiltInList(id: string): BuiltInList | undefined {
  return BUILT_IN_LISTS.find((list) => list.id === id);
}

export const HOME_LISTS = BUILT_IN_LISTS.filter(({ isHome }) => isHome).map(({ id }) => id);
