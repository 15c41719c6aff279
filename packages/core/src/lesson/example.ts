import { fold } from "../language";

export interface Example {
  /** The word stands in braces, and furigana follow their kanji: `毎日[まいにち]{走[はし]る}。` */
  readonly text: string;
  readonly translation: string;
}

/** A stretch of text, with its furigana if it has any. */
export interface Ruby {
  readonly text: string;
  readonly reading?: string;
}

const FURIGANA = /([\p{sc=Han}々ヶ]+)\[([^[\]]+)\]/u;

function readRuby(text: string): Ruby[] {
  const parts = text.split(FURIGANA);
  return parts.flatMap((part, i) =>
    i % 3 === 2 || part === ""
      ? []
      : [i % 3 === 1 ? { text: part, reading: parts[i + 1] } : { text: part }],
  );
}

/** An example's text around its word. With no braces, all of it is `before`. */
export function readExample(text: string): Record<"before" | "word" | "after", Ruby[]> {
  const [, before = text, word = "", after = ""] = /^(.*?)\{(.+?)\}(.*)$/s.exec(text) ?? [];
  return { before: readRuby(before), word: readRuby(word), after: readRuby(after) };
}

export const writtenText = (rubies: readonly Ruby[]) => rubies.map((it) => it.text).join("");

export const spokenText = (rubies: readonly Ruby[]) =>
  rubies.map((it) => it.reading ?? it.text).join("");

export const hasGap = ({ text }: Example) => readExample(text).word.length > 0;

/** The sentence holds another form of the word than the one that is listed. */
export function isInflected(
  { text }: Example,
  info: { word: string; spellings: readonly string[] },
) {
  const { word } = readExample(text);
  const letters = fold(spokenText(word)).replace(/\P{L}/gu, "");
  return letters !== info.word && !info.spellings.includes(writtenText(word));
}

/** The sentence as it is ordinarily written, with no braces or furigana. */
export const plainExample = (text: string) => writtenText(Object.values(readExample(text)).flat());
