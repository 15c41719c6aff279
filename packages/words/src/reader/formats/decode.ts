import { UnreadableFile } from "../unreadable-file";

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

const SAMPLE = 65_536;
const count = (text: string, pattern: RegExp) => text.slice(0, SAMPLE).match(pattern)?.length ?? 0;
const kanaCount = ({ text }: Decoded) => count(text, /[ぁ-ゖァ-ヺ]/g);

function decodeAs(bytes: Uint8Array, encoding: string): Decoded[] {
  try {
    // Streaming skips a shortcut in Node that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return [{ text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding }];
  } catch {
    return [];
  }
}

/** By its byte-order mark, or else by the zero bytes that stand beside its ASCII characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "UTF-16LE";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "UTF-16BE";
  const head = bytes.subarray(0, SAMPLE);
  if (!head.includes(0)) return undefined;
  return ["UTF-16LE", "UTF-16BE"].find((order) => {
    const text = new TextDecoder(order).decode(head);
    return count(text, /[\t\n\r -~ぁ-ヿ｡-ﾟ]/g) > text.length * 0.4;
  });
}

/** An accent or curly quote before a letter is also a valid kanji: `it’s` turns into `it痴`. */
function isMisreadLatin(decoded: Decoded): boolean {
  const { text } = decoded;
  const besideLatin = count(text, /(?<=[a-z])[^\0-~]|[^\0-~](?=[a-z])/gi);
  return kanaCount(decoded) === 0 && besideLatin * 2 > count(text, /[^\0-~]/g);
}

/** EUC-JP read as Shift_JIS is half-width kana in an order that no word has. */
const isMisreadEuc = ({ text }: Decoded) =>
  /(?<![ｦ-ﾟ])[ｧ-ｰﾝﾞﾟ]|[^ｳｶ-ﾄﾊ-ﾎ]ﾞ|[^ﾊ-ﾎ]ﾟ|[ｦ-ﾟ][一-鿿]/.test(text.slice(0, SAMPLE));

function decodeLegacy(bytes: Uint8Array): Decoded | undefined {
  const [sjis] = decodeAs(bytes, "Shift_JIS");
  const [euc] = decodeAs(bytes, "EUC-JP");
  const japanese =
    sjis && euc
      ? kanaCount(euc) > kanaCount(sjis) || isMisreadEuc(sjis) || /[ｦ-ﾟ]{3}/.test(euc.text)
        ? euc
        : sjis
      : (sjis ?? euc);
  if (japanese && !isMisreadLatin(japanese)) return japanese;
  // Any bytes are valid Windows-1252, but its accents come one or two at a time.
  return decodeAs(bytes, "Windows-1252").find(({ text }) => !/[^\0-~]{4}/.test(text));
}

function firstBadLine(bytes: Uint8Array, encodings: readonly string[]): number {
  // The encoding that gets furthest is the one that the file was meant to be in.
  const lines = encodings.map((encoding) => {
    const text = new TextDecoder(encoding).decode(bytes);
    return text.slice(0, text.indexOf("\ufffd") + 1).split("\n").length;
  });
  return Math.max(...lines);
}

/** Finds the encoding, and never puts a replacement character where it could not read one. */
export function decode(bytes: Uint8Array): Decoded {
  const order = utf16Order(bytes);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  const controls = count(new TextDecoder().decode(bytes.subarray(0, 1024)), /[\0-\x08\x0e-\x19]/g);
  if (!order && controls > 8) throw new UnreadableFile("unknown-format");
  const decoded = order
    ? decodeAs(bytes, order)[0]
    : (decodeAs(bytes, "UTF-8")[0] ?? decodeLegacy(bytes));
  if (decoded) return decoded;
  const tried = order ? [order] : ["UTF-8", "Shift_JIS", "EUC-JP"];
  throw new UnreadableFile("bad-encoding", firstBadLine(bytes, tried));
}
