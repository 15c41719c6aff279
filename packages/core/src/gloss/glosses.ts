import type { WordInfo } from "../game/list";
import { LOCALES, type Locale } from "../site/locales";

/** One explanation of a word. */
export interface Gloss {
  readonly text: string;
  /** The language that it is written in. */
  readonly locale: Locale;
  readonly source: "curator" | "definition" | "dictionary";
  /** Set where it explains only this one of the words that sound alike. */
  readonly spelling?: string;
}

export const DICTIONARY_LOCALE: Locale = "en";

export interface Reader {
  readonly locale: Locale;
  /** The word's shipped definition in that locale, from `definitionIn`. */
  readonly definition?: string;
  /** To ask for the word, a definition is better than the dictionary's one-word translation. */
  readonly toAsk?: boolean;
}

/**
 * All of a word's glosses, the best for this reader first. What a curator wrote for them comes
 * before anything shipped, and the list's own meanings do in whichever language they are.
 */
export function chooseGlosses(info: WordInfo, { locale, definition, toAsk }: Reader): Gloss[] {
  const { spellings, meanings, writtenIn, corrections } = info;
  const ofFirst = (text = "", locale: Locale, source: Gloss["source"]): Gloss => ({
    text,
    locale,
    source,
    spelling: spellings[0],
  });
  const corrected = (it: Locale) => ofFirst(corrections?.[it], it, "curator");
  const defined = corrections?.[locale] ? [] : [ofFirst(definition, locale, "definition")];
  const foreign = LOCALES.filter((it) => it !== locale).map(corrected);
  const listed = meanings.map(
    (text, i): Gloss => ({
      text,
      locale: writtenIn ?? DICTIONARY_LOCALE,
      source: writtenIn ? "curator" : "dictionary",
      spelling: spellings.length === meanings.length ? spellings[i] : undefined,
    }),
  );
  const isReadable = locale === DICTIONARY_LOCALE;
  const rest =
    writtenIn || (isReadable && !toAsk)
      ? [listed, defined, foreign]
      : isReadable
        ? [defined, listed, foreign]
        : [defined, foreign, listed];
  const first = corrected(locale);
  const repeatsFirst = ({ text, spelling = first.spelling }: Gloss) =>
    text === first.text && spelling === first.spelling;
  return [first, ...rest.flat().filter((it) => !repeatsFirst(it))].filter(({ text }) => text);
}

/** Only what a list says of a word, without the other fields of an entry or a card. */
export function infoOf({ word, spellings, meanings, writtenIn, corrections }: WordInfo): WordInfo {
  return {
    word,
    spellings,
    meanings,
    ...(writtenIn && { writtenIn }),
    ...(corrections && { corrections }),
  };
}

/** For text whose writer was not asked its language, such as a file's: the one with more of it. */
export function localeOf(text: string): Locale {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const japanese = count(/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/gu);
  // A word of Japanese is about two characters.
  return japanese > 0 && japanese >= 2 * count(/\p{sc=Latin}+/gu) - 1 ? "ja" : "en";
}
