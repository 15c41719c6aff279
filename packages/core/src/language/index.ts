import { english } from "./english";
import { japanese } from "./japanese";
import type { Language, LanguageId } from "./language";

export const languages: Readonly<Record<LanguageId, Language>> = { ja: japanese, en: english };
export const LANGUAGE_IDS = Object.keys(languages) as LanguageId[];

export const isInKana = (id: LanguageId): boolean => languages[id].unit === "kana";

export const givesHints = (id: LanguageId): boolean => languages[id].hint !== undefined;

export { fold } from "./fold";
export { kanaToRomaji, romajiByTile } from "./hepburn";
export { intendedWords, possibleWords } from "./intended-words";
export * from "./kana";
export { asWritten, toKatakana } from "./katakana";
export * from "./language";
