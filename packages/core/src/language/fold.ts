const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = 0x60;

/** Folds what is the same letter in any alphabet: width, case, voicing marks and katakana. */
export function fold(text: string): string {
  return (
    text
      .replace(INVISIBLE, "")
      // NFKC would turn the spacing marks into a space and a combining mark.
      .replaceAll("゛", "\u3099")
      .replaceAll("゜", "\u309a")
      .normalize("NFKC")
      .toLowerCase()
      .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
      .normalize("NFC")
      .trim()
  );
}
