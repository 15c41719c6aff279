import library from "encoding-japanese";
import type { Encoding } from "./encodings";

interface Decoded {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly encoding: string;
  /** The first line, from 1, with bytes that are not valid. `text` has U+FFFD for them. */
  readonly badLine?: number;
}

function detect(bytes: Uint8Array): Encoding {
  switch (library.detect(bytes, ["UTF16", "UTF8", "EUCJP", "SJIS"])) {
    case "UTF16":
      return bytes[0] === 0xfe ? "UTF-16BE" : "UTF-16LE";
    case "EUCJP":
      return "EUC-JP";
    case "SJIS":
      return "Shift_JIS";
    default:
      return "UTF-8";
  }
}

/** The one place where a file's bytes become text. A user may name the encoding. */
export function decodeText(bytes: Uint8Array, encoding: string = detect(bytes)): Decoded {
  const decode = (fatal: boolean) => {
    // Streaming skips a shortcut in Node that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  };
  try {
    return { text: decode(true), encoding };
  } catch {
    const text = decode(false);
    return { text, encoding, badLine: text.slice(0, text.indexOf("\ufffd")).split("\n").length };
  }
}
