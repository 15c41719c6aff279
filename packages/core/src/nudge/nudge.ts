import type { WordInfo } from "../game/list";
import { chooseGlosses, type Gloss, type Reader } from "../gloss";
import { fold, type LanguageId } from "../language";
import type { Locale } from "../site/locales";
import { isLoanword, mask } from "./mask";

/**
 * The best gloss that does not give its word away, with the word blanked out. Unless `isStrict`, it
 * is a test of vocabulary, in which a teacher's "gasoline" may ask for がそりん.
 */
export function askBy(
  info: WordInfo,
  language: LanguageId,
  reader: Reader,
  isStrict = false,
): Gloss | undefined {
  for (const gloss of chooseGlosses(info, { ...reader, toAsk: true })) {
    const text = mask(gloss, info, language, isStrict);
    if (text) return { ...gloss, text };
  }
  return undefined;
}

/** A push towards a word that holds no form of it. */
export interface Nudge {
  /** Absent where every gloss would give the word away. */
  readonly meaning?: string;
  /** The meaning's language. */
  readonly locale?: Locale;
  /** It is written with katakana. */
  readonly loanword: boolean;
  /** The first letter, only where there is no meaning to give. */
  readonly initial?: string;
}

export function nudgeFor(info: WordInfo, language: LanguageId, reader: Reader): Nudge {
  const loanword = isLoanword(info, language);
  const gloss = askBy(info, language, reader, true);
  return gloss
    ? { meaning: gloss.text, locale: gloss.locale, loanword }
    : { loanword, initial: info.word.charAt(0) };
}

export const PROMPT_KINDS = ["meaning", "spelling", "none"] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** What a round asks a word by, or "" if it has nothing. One with no kanji is asked by its meaning. */
export function promptFor(
  info: WordInfo,
  language: LanguageId,
  kind: PromptKind,
  reader: Reader,
): string {
  if (kind === "none") return "";
  const inKanji = (text: string) => /\p{sc=Han}/u.test(text) && !fold(text).includes(info.word);
  const spelling = kind === "spelling" ? info.spellings.find(inKanji) : undefined;
  return spelling ?? askBy(info, language, reader)?.text ?? "";
}
