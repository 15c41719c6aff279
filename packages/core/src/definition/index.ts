// A definition explains a built-in answer in one plain phrase. It is no part of a list's versions,
// so a release's definitions reach every site, game and card at once.
import type { WordInfo } from "../game/list";
import type { LanguageId } from "../language/language";
import { BUILT_IN_LISTS, type BuiltInListId } from "../site/built-in-lists";
import type { Locale } from "../site/locales";

/** One list's definitions in one locale. By word: the text, then the marks of what it stands for. */
export type DefinitionsFile = Readonly<Record<string, readonly string[]>>;

export const definitionsPath = (list: BuiltInListId, locale: Locale) =>
  `/definitions/${list}.${locale}.json`;

/** The built-in list whose definitions serve the words of this length, in whichever list they are. */
export const definingList = (language: LanguageId, length: number): BuiltInListId | undefined =>
  BUILT_IN_LISTS.find((list) => list.language === language && list.length === length)?.id;

/** A short digest (FNV-1a), so that the file need not repeat the meanings. */
function markOf(meanings: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const letter of meanings.join("|")) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 8).toString(36);
}

/**
 * A definition is of a word's first sense. It stands for the shipped meanings, and for the first
 * alone, which is what a curator's entry is filled in with when it gives the first spelling.
 */
export function definitionEntry(text: string, { meanings }: WordInfo): string[] {
  return [text, ...new Set([markOf(meanings), markOf(meanings.slice(0, 1))])];
}

/** Undefined where a curator has given the word another meaning, or a homophone's spelling. */
export function definitionIn(file: DefinitionsFile, info: WordInfo): string | undefined {
  const [text, ...marks] = file[info.word] ?? [];
  const isBare = info.spellings.length + info.meanings.length === 0;
  return isBare || marks.includes(markOf(info.meanings)) ? text : undefined;
}
