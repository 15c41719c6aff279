import { english } from "./english";
import { japanese } from "./japanese";
import type { Language, LanguageId } from "./language";

export const languages: Readonly<Record<LanguageId, Language>> = { ja: japanese, en: english };

export { fold } from "./fold";
export * from "./kana";
export * from "./language";
export { kanaToRomaji } from "./romaji";
