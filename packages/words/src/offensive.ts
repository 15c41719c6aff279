import type { LanguageId } from "@itsumoji/core/language";
import { readLines } from "./data";

const loaded: Partial<Record<LanguageId, ReadonlySet<string>>> = {};

/** Whether a normalised word, taken whole, is obscene, a slur or an insult. Good for a warning. */
export function isOffensive(language: LanguageId, word: string): boolean {
  loaded[language] ??= new Set(readLines(`offensive/${language}.txt`));
  return loaded[language].has(word);
}
