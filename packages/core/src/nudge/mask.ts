import type { WordInfo } from "../game/list";
import type { Gloss } from "../gloss";
import { fold, isInKana, kanaToRomaji, type LanguageId } from "../language";
import { borrowedForm, isKin, soundsLike } from "./likeness";

/** Stands for whatever was taken out of a meaning. It is one width, so it counts no letters. */
const BLANK = "＿＿";

const LATIN = /[\p{Script=Latin}\p{M}]+/gu;
const KATAKANA = /[ァ-ヺ][ァ-ヺー]+/g;
const KANJI = /\p{Script=Han}/gu;
const KANA = /[ぁ-ゖァ-ヺー]+/g;

export const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^a-z]/g, "");
export const latinWords = (text: string) => (text.match(LATIN) ?? []).map(plain).filter(Boolean);
const withoutNotes = (meaning: string) => meaning.replace(/\([^()]*\)/g, "").trim();

const maskKin = (meaning: string, word: string) =>
  meaning.replace(LATIN, (token) => (isKin(plain(token), word) ? BLANK : token));

/** Romaji shorter than this is inside many English words by chance. */
const TELLING_ROMAJI = 4;

function maskEnglish(meaning: string, { word }: WordInfo, isStrict: boolean): string {
  return maskKin(meaning, word).replace(KATAKANA, (run) =>
    isStrict && soundsLike(word, kanaToRomaji(fold(run)), 1) ? BLANK : run,
  );
}

function maskJapanese(meaning: string, { word, spellings }: WordInfo, isStrict: boolean): string {
  const romaji = kanaToRomaji(word);
  const borrowed = borrowedForm(romaji);
  const forms = spellings.map((it) => it.normalize("NFKC"));
  const written = forms.join(" ");
  // Without its last kana, so that a verb is found in any of its forms.
  const stem = isStrict && word.length > 3 ? word.slice(0, -1) : word;
  const holds = (token: string) =>
    isStrict || borrowed.length >= TELLING_ROMAJI ? token.includes(borrowed) : token === borrowed;
  const resembles = (token: string) =>
    (token.length > 3 && borrowed.includes(borrowedForm(token))) ||
    soundsLike(token, romaji, 3) ||
    latinWords(written).includes(token);
  const givesAway = (token: string) => holds(borrowedForm(token)) || (isStrict && resembles(token));
  return forms
    .reduce((text, form) => text.replaceAll(form, BLANK), meaning)
    .replace(LATIN, (token) => (givesAway(plain(token)) ? BLANK : token))
    .replace(KANJI, (kanji) => (isStrict && written.includes(kanji) ? BLANK : kanji))
    .replace(KANA, (run) => (fold(run).includes(stem) ? BLANK : run));
}

/** The text holds the word or a spelling of it, even spread over several words: "a lone". */
function spellsOut(text: string, { word, spellings }: WordInfo): boolean {
  const squeeze = (part: string) => fold(part).replace(/[^\p{L}\p{N}]/gu, "");
  const forms = [word, ...spellings].map(squeeze).filter(Boolean);
  return forms.some((form) => squeeze(text).includes(form));
}

/** Something is left besides blanks and words such as "a", "of" and "the". */
const saysSomething = (text: string) =>
  /[ぁ-ヺ\p{Script=Han}]/u.test(text) ||
  latinWords(text).some((token) => token.length > 2 && token !== "the" && token !== "and");

/** A loanword's English meaning is usually the word itself, however it is spelt. Only notes stay. */
function maskSource(meaning: string): string {
  const source = latinWords(withoutNotes(meaning));
  return meaning.replace(LATIN, (token) =>
    source.some((it) => isKin(plain(token), it)) ? BLANK : token,
  );
}

export const isLoanword = ({ word, spellings }: WordInfo, language: LanguageId) =>
  isInKana(language) && /[ァ-ヺー]/.test(word + (spellings[0] ?? ""));

/**
 * A gloss with its word blanked out, or undefined if that leaves nothing or still gives it away.
 *
 * @param isStrict Also blanks what only resembles the word: its kanji, and a loanword's source.
 */
export function mask(gloss: Gloss, info: WordInfo, language: LanguageId, isStrict: boolean) {
  // These are written, and tested, to give nothing away.
  if (gloss.source === "definition") return gloss.text;
  const normal = gloss.text.normalize("NFKC");
  // A curator's definition of a loanword describes it, where a meaning only names its source.
  const namesSource = isStrict && isLoanword(info, language) && info.meanings.includes(gloss.text);
  const maskWord = isInKana(language) ? maskJapanese : maskEnglish;
  const text = maskWord(namesSource ? maskSource(normal) : normal, info, isStrict).replace(
    /＿＿(?:[\s-]*＿＿)+/g,
    BLANK,
  );
  const holdsRomaji =
    isInKana(language) && borrowedForm(plain(text)).includes(borrowedForm(kanaToRomaji(info.word)));
  if (spellsOut(text, info) || (isStrict && holdsRomaji)) return undefined;
  return saysSomething(text) || !(isStrict || text.includes(BLANK)) ? text : undefined;
}
