import { ANY_LENGTHS } from "../game/list";
import { kanaPlace } from "./kana";
import { romajiReadings } from "./romaji";

/** What learners leave out after each vowel, as in Tokyo and ramen. They do write `ii` and `ei`. */
const LEFT_OUT = ["ー", "ー", "うー", "ー", "うおー"];
const MOST_LEFT_OUT = 3;

/** Shorter words differ too often in a long vowel alone, as ゆき and ゆうき do. */
const SHORTEST = 4;

/** Whoever types kana, or writes one long vowel, has written them all. */
const IS_EXACT = /[^a-z'’]|ou|([aueo])\1/;

function lengthen(start: string, rest: string, spare: number): string[] {
  const [kana, next = ""] = rest;
  if (!kana) return [start];
  const endsSyllable = kana !== "っ" && !/[ぁぃぅぇぉゃゅょ]/.test(next);
  const marks = (spare > 0 && endsSyllable && LEFT_OUT[kanaPlace(kana)?.vowel ?? -1]) || "";
  return [
    ...lengthen(start + kana, rest.slice(1), spare),
    ...[...marks].flatMap((mark) => lengthen(start + kana + mark, rest.slice(1), spare - 1)),
  ];
}

/** The words that folded romaji may stand for with long vowels put back: きんようび for `kinyobi`. */
export function withLongVowels(text: string): string[] {
  if (IS_EXACT.test(text)) return [];
  // Ordinary words have a few readings. Made-up ones can have hundreds, each with many lengthenings.
  return romajiReadings(text)
    .slice(0, 16)
    .flatMap((word) =>
      lengthen("", word, Math.min(MOST_LEFT_OUT, ANY_LENGTHS.max - word.length)).slice(1),
    )
    .filter((word) => word.length >= SHORTEST);
}
