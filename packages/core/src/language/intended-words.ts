import type { Language, TypingOptions } from "./language";

/**
 * What finished keystrokes mean, where a list decides ambiguous letters. The literal reading stands
 * if it is a word, or if no other reading is. More than one word means that the typist must choose.
 */
export function intendedWords(
  language: Language,
  typed: string,
  isWord: (word: string) => boolean,
  options?: TypingOptions,
): [string, ...string[]] {
  const literal = language.read(typed, options);
  if (isWord(literal)) return [literal];
  const fitting = [...new Set(language.readings?.(typed))].filter(isWord);
  // A word that we show in these very letters comes before one that they only suggest.
  const isShown = (word: string) =>
    language.normalize(language.romanize?.(word) ?? word) === language.normalize(typed);
  const [first = literal, ...others] = fitting.some(isShown) ? fitting.filter(isShown) : fitting;
  return [first, ...others];
}
