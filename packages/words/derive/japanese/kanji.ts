import { languages } from "@itsumoji/core/language";
import type { KanjiFile } from "@itsumoji/core/lesson";
import { readKanjidic } from "../sources";

const I_COLUMN: Record<string, string> = {
  う: "い",
  く: "き",
  ぐ: "ぎ",
  す: "し",
  つ: "ち",
  ぶ: "び",
  む: "み",
  る: "り",
};

/** う.ける is う before its okurigana, and うけ where a spelling leaves them out, as 受付 does. */
function formsOf(reading: string): string[] {
  const [stem = "", ending = ""] = languages.ja.normalize(reading.replaceAll("-", "")).split(".");
  const noun = stem + ending.slice(0, -1);
  return ending ? [stem, noun, noun + (I_COLUMN[ending.slice(-1)] ?? ending.slice(-1))] : [stem];
}

const textsOf = (entry: string, tag: RegExp) => [...entry.matchAll(tag)].map(([, it = ""]) => it);

/** The kanji that school teaches, names use or newspapers print, and those of the given spellings. */
export function deriveKanji(spellings: readonly string[]): KanjiFile {
  const used = new Set(spellings.join(""));
  const entries = readKanjidic()
    .filter(([kanji, entry]) => used.has(kanji) || /<(grade|freq)>/.test(entry))
    .map(([kanji, entry]) => {
      const meanings = textsOf(entry, /<meaning>([^<]+)/g).filter((it) => !/radical/i.test(it));
      const readings = textsOf(entry, /r_type="ja_(?:on|kun)"[^>]*>([^<]+)/g).flatMap(formsOf);
      const meaning = meanings.slice(0, 3).join(", ").replaceAll("&amp;", "&");
      return [kanji, [meaning, [...new Set(readings)].join(" ")]] as const;
    });
  return Object.fromEntries(entries);
}
