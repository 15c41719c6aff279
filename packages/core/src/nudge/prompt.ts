import type { WordInfo } from "../game/list";
import { fold, isInKana, kanaToRomaji, type LanguageId } from "../language";
import { borrowedForm } from "./likeness";
import { BLANK, KANA, LATIN, maskKin, plain, saysSomething, spellsOut } from "./nudge";

export const PROMPT_KINDS = ["meaning", "spelling", "none"] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** Romaji shorter than this is inside many English words by chance. */
const TELLING_ROMAJI = 4;

function maskJapanese(meaning: string, { word, spellings }: WordInfo): string {
  const romaji = borrowedForm(kanaToRomaji(word));
  const givesAway = (token: string) =>
    romaji.length < TELLING_ROMAJI ? token === romaji : token.includes(romaji);
  return spellings
    .reduce((text, spelling) => text.replaceAll(spelling.normalize("NFKC"), BLANK), meaning)
    .replace(LATIN, (token) => (givesAway(borrowedForm(plain(token))) ? BLANK : token))
    .replace(KANA, (run) => (fold(run).includes(word) ? BLANK : run));
}

function meaningOf(info: WordInfo, language: LanguageId): string | undefined {
  return info.meanings
    .map((text) => text.normalize("NFKC"))
    .map((text) => (isInKana(language) ? maskJapanese(text, info) : maskKin(text, info.word)))
    .find((text) => (saysSomething(text) || !text.includes(BLANK)) && !spellsOut(text, info));
}

/**
 * What a word is asked by: empty if it has nothing to ask it by. A word with no kanji is asked by
 * its meaning, which is its definition if it has one. Unlike a nudge, a prompt is a test of
 * vocabulary, so a teacher's "gasoline" may ask for がそりん. Only the word itself is blanked out.
 */
export function promptFor(
  info: WordInfo,
  language: LanguageId,
  kind: PromptKind,
  definition?: string,
): string {
  if (kind === "none") return "";
  const inKanji = (text: string) => /\p{sc=Han}/u.test(text) && !fold(text).includes(info.word);
  const spelling = kind === "spelling" ? info.spellings.find(inKanji) : undefined;
  return spelling ?? definition ?? meaningOf(info, language) ?? "";
}
