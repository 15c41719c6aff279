import { fold } from "./fold";

const HIRAGANA_TO_KATAKANA = 0x60;

export const toKatakana = (text: string): string =>
  text.replace(/[ぁ-ゖ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA),
  );

/** A word with katakana where its spelling has them, letter for letter: けしゴム for 消しゴム. */
export function asWritten(word: string, spelling = ""): string {
  const runs = spelling.match(/[ァ-ヴ][ァ-ヴー]*/g) ?? [];
  return runs.reduce((written, run) => written.replace(fold(run), run), word);
}
