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
  const wordsAmong = (readings: string[] = []) => [...new Set(readings)].filter(isWord);
  const isShown = (word: string) =>
    language.normalize(language.romanize?.(word) ?? word) === language.normalize(typed);
  if (isWord(literal)) {
    // With `nn` always ん, `zannen` is ざんえん, and yet it is how we write ざんねん.
    const usual = language.read(typed);
    return usual !== literal && isWord(usual) && isShown(usual) ? [usual, literal] : [literal];
  }
  const exact = wordsAmong(language.readings?.(typed));
  const fitting = exact.length > 0 ? exact : wordsAmong(language.looseReadings?.(typed));
  // A word that we show in these very letters comes before one that they only suggest.
  const [first = literal, ...others] = fitting.some(isShown) ? fitting.filter(isShown) : fitting;
  return [first, ...others];
}

/** Every word that finished keystrokes could be taken for, whatever the list. */
export const possibleWords = (language: Language, typed: string, options?: TypingOptions) => [
  language.read(typed, options),
  ...(language.readings?.(typed) ?? []),
  ...(language.looseReadings?.(typed) ?? []),
];
