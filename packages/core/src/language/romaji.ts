import { toHiragana, toRomaji } from "wanakana";
import type { TypingOptions } from "./language";

const LONG_VOWELS: Record<string, string> = { a: "aa", i: "ii", u: "uu", e: "ee", o: "ou" };

// Each way to type ん. Learners write `konnichiha`, where the second n begins the next kana.
const SYLLABIC_N = /nn(?![aiueo])|n['’]|n(?=[^aiueoy])|m(?=[bpm])|xn/g;
const SYLLABIC_N_IN_AN_IME = /nn|n['’]|n(?=[^aiueoy])|m(?=[bp])|xn/g;

/** Turns the romaji in folded text into kana, leaving what is not yet a whole syllable. */
export function romajiToKana(text: string, { imeStyle }: TypingOptions = {}): string {
  return text
    .normalize("NFD")
    .replace(/([aiueo])[\u0302\u0304]/g, (_, vowel: string) => LONG_VOWELS[vowel] ?? vowel)
    .normalize("NFC")
    .replace(imeStyle ? SYLLABIC_N_IN_AN_IME : SYLLABIC_N, "ん")
    .replace(/([bcdfghjkmprstvwyz])(?=\1)|t(?=ch)/g, "っ")
    .replaceAll("wyi", "ゐ")
    .replaceAll("wye", "ゑ")
    .replace(/[a-z]+/g, (run) => toHiragana(run, { IMEMode: true }));
}

/** Hepburn romaji, for learners. */
export function kanaToRomaji(word: string): string {
  return toRomaji(word).replace(/([aiueo])-/g, "$1$1");
}
