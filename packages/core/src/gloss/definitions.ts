// A definition explains a built-in answer in one plain phrase. It is no part of a list's versions,
// so a release's definitions reach every site, game and card at once.
import type { WordInfo } from "../game/list";
import type { LanguageId } from "../language/language";
import type { Locale } from "../site/locales";

/**
 * A language's definitions in one locale, by word, each with the spelling that it is about. Where
 * two words that sound alike are defined, the second is under its `homophoneKey`.
 */
export type DefinitionsFile = Readonly<Record<string, readonly [text: string, spelling?: string]>>;

export const definitionsPath = (language: LanguageId, locale: Locale) =>
  `/definitions/${language}.${locale}.json`;

export const homophoneKey = ({ word, spellings }: WordInfo) => `${word}|${spellings[0] ?? word}`;

/** Undefined where the list means another word: a curator wrote its meaning, or it only sounds alike. */
export function definitionIn(file: DefinitionsFile, info: WordInfo): string | undefined {
  const { word, spellings, writtenIn } = info;
  if (writtenIn || !Object.hasOwn(file, word)) return undefined;
  const [text, defined = word] = file[homophoneKey(info)] ?? file[word] ?? [];
  const [spelling = word] = spellings;
  return spelling === word || spelling === defined ? text : undefined;
}
