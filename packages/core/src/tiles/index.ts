// Words in any writing. A tile is what a reader sees as one character: a letter with its marks, a
// jamo, a digit or a sign.

import { fold } from "../language/fold";

/** The site's own alphabets, folded. Long lists of them skip all the work below. */
const PLAIN = /^[a-zぁ-ゔー]*$/;
/** Code points that may share a tile with a neighbour. */
const JOINING = /[\p{M}\p{Cf}\p{Emoji_Modifier}\p{RI}\u0d4e\u0e33\u0eb3\u1100-\u11ff\uff9e\uff9f]/u;
/**
 * What `fold` would join, split or turn into another tile: jamo, powers and fractions, ligatures
 * that an alphabet counts as one letter, and the Thai and Lao vowel AM.
 */
const UNFOLDED = /([\u3131-\u318e\p{No}ĳŀŉǆǉǌǳև\u0e33\u0eb3])/u;
const FINAL_FORMS = /[ςךםןףץ]/g;
/** Spaces, controls, and the signs that part the words of a file or the parts of a clue. */
const NO_TILE = /[^\p{L}\p{M}\p{N}\p{P}\p{S}]|[,;:"、\ufffd]/u;

let segmenter: Intl.Segmenter | undefined;

export function tilesOf(word: string): string[] {
  if (!JOINING.test(word)) return [...word];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}

/** Folds case, width and katakana, tile for tile. `locale` decides what I and İ fold to. */
export function foldCase(word: string, locale?: string): string {
  if (typeof word !== "string") throw new RangeError(`${JSON.stringify(word)} is not a word.`);
  if (PLAIN.test(word)) return word;
  const parts = (locale ? word.toLocaleLowerCase(locale) : word.toLowerCase()).split(UNFOLDED);
  return parts.map((part, i) => (i % 2 ? part : fold(part))).join("");
}

/** The form in which words are compared: `foldCase`, with Greek and Hebrew final forms made ordinary. */
export function foldWord(word: string, locale?: string): string {
  if (typeof word === "string" && PLAIN.test(word)) return word;
  // Each final form comes just before its ordinary letter in Unicode.
  return foldCase(word, locale).replace(FINAL_FORMS, (final) =>
    String.fromCharCode(final.charCodeAt(0) + 1),
  );
}

export const isPlain = (word: string): boolean => PLAIN.test(word);

/** The first character of a folded word that cannot be a tile. */
export const strayCharacter = (word: string): string | undefined => NO_TILE.exec(word)?.[0];

export function checkLocale(locale: string | undefined): void {
  try {
    "".toLocaleLowerCase(locale);
  } catch {
    throw new RangeError(`${JSON.stringify(locale)} is not a locale. Use a tag such as tr or el.`);
  }
}

/**
 * Gives the way to show a folded word: as the lists first wrote it. Lists that are all a to z or
 * kana are shown folded, and so is a word that they lack.
 */
export function asWritten(
  lists: readonly (readonly string[])[],
  locale?: string,
): (folded: string) => string {
  const written = new Map<string, string>();
  const isFolded = (word: string) => PLAIN.test(word) || PLAIN.test(foldWord(word, locale));
  if (!lists.every((words) => words.every(isFolded))) {
    for (const word of lists.flat()) {
      const folded = foldWord(word, locale);
      if (!written.has(folded)) written.set(folded, word.trim());
    }
  }
  return (folded) => written.get(folded) ?? folded;
}
