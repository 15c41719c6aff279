import type { WordInfo } from "../game/list";
import type { Row } from "../game/marks";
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
  /** Japanese words that mean much the same, in place of a dictionary's English. */
  readonly synonyms?: string[];
  /** A letter not yet in place, where nobody wrote a meaning for the game. It counts from 1. */
  readonly tile?: { readonly position: number; readonly letter: string };
}

/** What else can help with a word that has only a dictionary's meaning, or none. */
interface Fallback {
  /** The guesses made before the nudge was asked for. */
  readonly rows: readonly Row[];
  synonyms?(): string[];
}

export function nudgeFor(
  info: WordInfo,
  language: LanguageId,
  reader: Reader,
  fallback?: Fallback,
): Nudge {
  const loanword = isLoanword(info, language);
  const gloss = askBy(info, language, reader, true);
  const meant = gloss && { meaning: gloss.text, locale: gloss.locale, loanword };
  if (meant && gloss.source !== "dictionary") return meant;

  const synonyms = reader.locale === "ja" ? (fallback?.synonyms?.() ?? []) : [];
  const nudge: Nudge =
    meant && gloss.locale === reader.locale
      ? meant
      : synonyms.length > 0
        ? { loanword, synonyms }
        : { loanword, initial: info.word.charAt(0) };
  const open = [...info.word]
    .map((letter, i) => ({ position: i + 1, letter }))
    .filter((_, i) => !(i === 0 && nudge.initial))
    .filter(({ position }) =>
      fallback?.rows.every(({ marks }) => marks[position - 1] !== "correct"),
    );
  // The last open place would be the answer itself.
  return open.length > 1 ? { ...nudge, tile: open[0] } : nudge;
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
