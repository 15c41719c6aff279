import type { WordInfo } from "../game/list";
import { fold, isInKana, kanaToRomaji, type LanguageId } from "../language";
import { borrowedForm, isKin, soundsLike } from "./likeness";

/** Stands for whatever was taken out of a meaning. It is one width, so it counts no letters. */
export const BLANK = "＿＿";

/** A push towards a word that holds no form of it. */
export interface Nudge {
  /** Absent where every meaning would give the word away. */
  readonly meaning?: string;
  /** It is written with katakana. */
  readonly loanword: boolean;
  /** The first letter, only where there is no meaning to give. */
  readonly initial?: string;
}

export const LATIN = /[\p{Script=Latin}\p{M}]+/gu;
const KATAKANA = /[ァ-ヺ][ァ-ヺー]+/g;
const KANJI = /\p{Script=Han}/gu;
export const KANA = /[ぁ-ゖァ-ヺー]+/g;

export const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^a-z]/g, "");
export const latinWords = (text: string) => (text.match(LATIN) ?? []).map(plain).filter(Boolean);
const withoutNotes = (meaning: string) => meaning.replace(/\([^()]*\)/g, "").trim();

export const maskKin = (meaning: string, word: string) =>
  meaning.replace(LATIN, (token) => (isKin(plain(token), word) ? BLANK : token));

function maskEnglish(meaning: string, { word }: WordInfo): string {
  return maskKin(meaning, word).replace(KATAKANA, (run) =>
    soundsLike(word, kanaToRomaji(fold(run)), 1) ? BLANK : run,
  );
}

function maskJapanese(meaning: string, { word, spellings }: WordInfo): string {
  const romaji = kanaToRomaji(word);
  const borrowed = borrowedForm(romaji);
  const written = spellings.join(" ").normalize("NFKC");
  // Without its last kana, so that a verb is found in any of its forms.
  const stem = word.length > 3 ? word.slice(0, -1) : word;
  const givesAway = (token: string) =>
    borrowedForm(token).includes(borrowed) ||
    (token.length > 3 && borrowed.includes(borrowedForm(token))) ||
    soundsLike(token, romaji, 3) ||
    latinWords(written).includes(token);
  return meaning
    .replace(LATIN, (token) => (givesAway(plain(token)) ? BLANK : token))
    .replace(KANJI, (kanji) => (written.includes(kanji) ? BLANK : kanji))
    .replace(KANA, (run) => (fold(run).includes(stem) ? BLANK : run));
}

/** The text holds the word or a spelling of it, even spread over several words: "a lone". */
export function spellsOut(text: string, { word, spellings }: WordInfo): boolean {
  const squeeze = (part: string) => fold(part).replace(/[^\p{L}\p{N}]/gu, "");
  const forms = [word, ...spellings].map(squeeze).filter(Boolean);
  return forms.some((form) => squeeze(text).includes(form));
}

/** The last check, which also finds romaji that is spread out: "onsen-tamago". */
function stillHolds(text: string, info: WordInfo, language: LanguageId): boolean {
  return (
    spellsOut(text, info) ||
    (isInKana(language) &&
      borrowedForm(plain(text)).includes(borrowedForm(kanaToRomaji(info.word))))
  );
}

/** Something is left besides blanks and words such as "a", "of" and "the". */
export const saysSomething = (text: string) =>
  /[ぁ-ヺ\p{Script=Han}]/u.test(text) ||
  latinWords(text).some((token) => token.length > 2 && token !== "the" && token !== "and");

/** A loanword's English meaning is usually the word itself, however it is spelt. Only notes stay. */
function maskSource(meaning: string): string {
  const source = latinWords(withoutNotes(meaning));
  return meaning.replace(LATIN, (token) =>
    source.some((it) => isKin(plain(token), it)) ? BLANK : token,
  );
}

/**
 * A word's definition, which gives nothing away. Without one, the nudge is made from its meanings,
 * with the word and all that is like it blanked out.
 */
export function nudgeFor(info: WordInfo, language: LanguageId, definition?: string): Nudge {
  const loanword = isInKana(language) && /[ァ-ヺー]/.test(info.word + (info.spellings[0] ?? ""));
  const mask = isInKana(language) ? maskJapanese : maskEnglish;
  const meaning =
    definition ??
    info.meanings
      .map((text) => text.normalize("NFKC"))
      .map((text) => (loanword ? maskSource(text) : text))
      .map((text) => mask(text, info).replace(/＿＿(?:[\s-]*＿＿)+/g, BLANK))
      .find((text) => saysSomething(text) && !stillHolds(text, info, language));
  return meaning ? { meaning, loanword } : { loanword, initial: info.word.charAt(0) };
}
