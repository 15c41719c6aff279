import { toHiragana } from "wanakana";
import { ANY_LENGTHS } from "../game/list";
import type { TypingOptions } from "./language";

// Each way to type ん. Learners write `konnichiha`, where the second n begins the next kana.
const SYLLABIC_N = /nn(?![aiueo])|n['’]|n(?=[^aiueoy])|m(?=[bpm])|xn/g;
const SYLLABIC_N_IN_AN_IME = /nn|n['’]|n(?=[^aiueoy])|m(?=[bp])|xn/g;
const CERTAIN_N = /nn(?!y?[aiueo])|n['’]|n(?![aiueoyn])|m(?=[bpm])|xn/g;

const DOUBLED_CONSONANT = /([bcdfghjkmprstvwyz])(?=\1)|t(?=ch)/g;
const MACRON = /([aiueo])[\u0302\u0304]/g;

/** Spellings of IMEs and of older Hepburn that wanakana lacks, each with one that it has. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/wyi/g, "ゐ"],
  [/wye/g, "ゑ"],
  [/hw(?=[aieo]|yu)/g, "f"],
  [/([td])['’]i/g, "$1hi"],
  [/([td])['’]u/g, "$1wu"],
  [/([td])['’]yu/g, "$1hu"],
  [/c(?=[ie])/g, "s"],
  [/qu/g, "ku"],
  [/d[zj](?=[ui])/g, "d"],
];

const withoutMacrons = (text: string, lengthen: (vowel: string) => string) =>
  text
    .normalize("NFD")
    .replace(MACRON, (_, vowel: string) => lengthen(vowel))
    .normalize("NFC");

const respell = (text: string) =>
  RESPELLINGS.reduce(
    (result, [from, to]) => result.replace(from, to),
    text.replace(DOUBLED_CONSONANT, "っ"),
  );

const toKana = (text: string) =>
  text.replace(/[a-z]+/g, (run) => toHiragana(run, { IMEMode: true }));

/** Turns the romaji in folded text into kana, leaving what is not yet a whole syllable. */
export function romajiToKana(text: string, { imeStyle }: TypingOptions = {}): string {
  const plain = withoutMacrons(text, (vowel) => (vowel === "o" ? "ou" : vowel + vowel));
  return toKana(respell(plain.replace(imeStyle ? SYLLABIC_N_IN_AN_IME : SYLLABIC_N, "ん")));
}

/** Syllables that romaji writes alike, with the kana that each is not taken for at first. */
const ALSO: Readonly<Record<string, string>> = {
  zu: "づ",
  ji: "ぢ",
  zi: "ぢ",
  ja: "ぢゃ",
  ju: "ぢゅ",
  jo: "ぢょ",
  ti: "てぃ",
  di: "でぃ",
  tu: "とぅ",
  du: "どぅ",
  tyu: "てゅ",
  dyu: "でゅ",
  wi: "ゐ",
  we: "ゑ",
  wo: "うぉ",
};

/** What may lengthen each vowel. */
const LENGTHENERS: Readonly<Record<string, string>> = {
  a: "aー",
  i: "iー",
  u: "uー",
  e: "eiー",
  o: "ouー",
};

/** The kana that a piece may stand for, after the letter `before`. */
function readingsOfPiece(piece: string, before: string, isLast: boolean): string[] {
  const lengtheners = [...(LENGTHENERS[before] ?? "")];
  if (lengtheners.includes(piece)) return lengtheners.map(toKana);
  const [, second, rest] = /^n(n?)(y?[aiueo])$/.exec(piece) ?? [];
  if (rest) return [`${second && "ん"}n${rest}`, `ん${rest}`].map(toKana);
  // The particle that ends こんにちは.
  const other = piece === "wa" && isLast ? "は" : ALSO[piece];
  return other ? [toKana(piece), other] : [toKana(piece)];
}

/**
 * Every word that finished romaji may stand for. Kana are taken as they are, and so is romaji that
 * has one reading, such as `n'a`.
 */
export function romajiReadings(text: string): string[] {
  const plain = withoutMacrons(text, (vowel) => `${vowel}ー`).replace(CERTAIN_N, "ん");
  const pieces = respell(plain).match(/[b-df-hj-np-tv-z]*[aiueo]|./gsu) ?? [];
  // Each piece is a kana or more, and may treble the readings.
  if (pieces.length > ANY_LENGTHS.max) return [];
  return pieces.reduce(
    (starts, piece, i) => {
      const ends = readingsOfPiece(piece, pieces[i - 1]?.at(-1) ?? "", i === pieces.length - 1);
      return starts.flatMap((start) => ends.map((end) => start + end));
    },
    [""],
  );
}
