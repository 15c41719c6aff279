import { toRomaji } from "wanakana";

/** The sounds of loanwords, which wanakana spells out kana by kana. */
const LOANS: Readonly<Record<string, string>> = {
  いぇ: "ye",
  うぃ: "wi",
  うぇ: "we",
  うぉ: "wo",
  てぃ: "ti",
  でぃ: "di",
  とぅ: "tu",
  どぅ: "du",
  てゅ: "tyu",
  でゅ: "dyu",
};

/** The consonant that a kana lends to a small vowel after it, as in ふぁ. */
const GLIDES: Readonly<Record<string, string>> = { ふ: "f", ゔ: "v", つ: "ts", く: "kw", ぐ: "gw" };

const SMALL_VOWEL = /[ぁぃぇぉ]/;

/** Words that end in the particle は. Nothing in their letters shows that. */
const ENDS_IN_PARTICLE = /^(あるい|また|じつ|もしく|それで|で|まず|さて|ひいて|ねがわく)は$/;

/**
 * Answers whose Hepburn would type another allowed word: `raamen` is らあめん. They are written as
 * they are typed. A test over every built-in answer names any that are missing.
 */
const AS_TYPED: ReadonlySet<string> = new Set(
  `いちづける こぢんまり きーわーど さんきゅー しゅーまい じゅーす せーたー ちゃーはん ちゅーはい
  まーじゃん ゆーとぴあ らーめん`.split(/\s+/),
);

function spellSyllable(syllable: string): string {
  const [kana = "", small = ""] = syllable;
  if (kana === "っ" || kana === "ん" || kana === "ー")
    return kana + (small && spellSyllable(small));
  if (LOANS[syllable]) return LOANS[syllable];
  if (GLIDES[kana] && SMALL_VOWEL.test(small)) return GLIDES[kana] + toRomaji(small);
  if (/^([きぎしじちぢにひびぴみり][ゃゅょ]|[しじち]ぇ|[ふゔ]ゅ)$/.test(syllable))
    return toRomaji(syllable);
  if (small) return spellSyllable(kana) + spellSyllable(small);
  // Hepburn has no letters for a small kana on its own, so it is written as it is typed.
  if (/[ぁぃぅぇぉゃゅょ]/.test(kana)) return `x${toRomaji(kana)}`;
  return kana === "ゎ" ? "xwa" : toRomaji(kana);
}

/** Hepburn romaji, for learners. A long vowel is written as two, so that any keyboard can type it. */
export function kanaToRomaji(word: string): string {
  const sounded = AS_TYPED.has(word)
    ? word.replaceAll("ー", "-").replaceAll("づ", "dzu").replaceAll("ぢ", "dji")
    : word.replace(ENDS_IN_PARTICLE, "$1わ");
  return sounded
    .replace(/[ぁ-ゖー][ぁぃぅぇぉゃゅょ]?/g, spellSyllable)
    .replace(/([aiueo])(ー+)/g, (_, vowel: string, marks: string) => vowel.repeat(marks.length + 1))
    .replaceAll("ー", "-")
    .replace(/っ(?=ch)/g, "t")
    .replace(/っ(?=([bdfghjkprstvwyz]))/g, "$1")
    .replaceAll("っ", "xtsu")
    .replace(/ん(?=[aiueoyん])/g, "n'")
    .replaceAll("ん", "n");
}

/** Romaji to stand under each kana of a word. A syllable of two kana is shared out, as `k` and `yo`. */
export function romajiByTile(word: string): string[] {
  const syllables = word.match(/.[ぁぃぅぇぉゃゅょ]?/gu) ?? [];
  const sounds = syllables.map(spellSyllable);
  return syllables.flatMap((syllable, i) => {
    const sound = sounds[i] ?? "";
    if (syllable === "ん") return "n";
    if (syllable === "ー") return /[aiueo]$/.exec(sounds[i - 1] ?? "")?.[0] ?? "-";
    if (syllable === "っ")
      return /^[b-df-hj-np-tv-z]/.exec(sounds[i + 1] ?? "")?.[0].replace("c", "t") ?? "";
    if (syllable.length === 1) return sound;
    const end = /x?y?[aiueo]$/.exec(sound.slice(1))?.[0] ?? "";
    return [sound.slice(0, sound.length - end.length), end];
  });
}
