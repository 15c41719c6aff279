// The library takes the first encoding in which the bytes are valid. Short word lists are often
// valid in two, and no library tells those apart, so these rule out the reading that is nonsense.
import type { Encoding } from "./encodings";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The other byte order, or a stray zero in another encoding. */
const isNotUtf16 = (text: string) =>
  !text.startsWith("\ufeff") && count(text, /[\t\n\r -~ぁ-ヿ｡-ﾟ]/g) <= text.length * 0.4;

/** An accent or curly quote before a letter is also a valid kanji: `it’s` turns into `it痴`. */
const isLatin = (text: string) =>
  !/[ぁ-ヺ]/.test(text) &&
  count(text, /(?<=[a-z])[^\0-~]|[^\0-~](?=[a-z])/gi) * 2 > count(text, /[^\0-~]/g);

/** Half-width Shift_JIS pairs up into kanji. Real EUC-JP gives kana in an order that no word has. */
const isHalfWidth = (shiftJis: string) =>
  !/[^\0-~ｦ-ﾟ]|(?<![ｦ-ﾟ])[ｧ-ｰﾝﾞﾟ]|[^ｳｶ-ﾄﾊ-ﾎ]ﾞ|[^ﾊ-ﾎ]ﾟ/.test(shiftJis);

export const IS_MISREAD: Record<Encoding, (text: string, sample: Uint8Array) => boolean> = {
  "UTF-8": () => false,
  "UTF-16LE": isNotUtf16,
  "UTF-16BE": isNotUtf16,
  Shift_JIS: isLatin,
  "EUC-JP": (text, sample) =>
    isLatin(text) || isHalfWidth(new TextDecoder("Shift_JIS").decode(sample)),
  // Any bytes are valid in it, but its accents come one or two at a time.
  "Windows-1252": (text) => /[^\0-~]{4}/.test(text),
};
