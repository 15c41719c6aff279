import library from "encoding-japanese";
import type { Encoding } from "./encodings";
import { IS_MISREAD } from "./misreadings";

interface Decoded {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly encoding: string;
  /** The first line, from 1, with bytes that are not valid. `text` has U+FFFD for them. */
  readonly badLine?: number;
}

/**
 * In the order in which they are tried, each with the library's name for it. Its own test for UTF-16
 * looks at the first zero byte alone, and so misses a file that begins with 言 (U+8A00).
 */
const CANDIDATES: readonly (readonly [Encoding, library.Encoding])[] = [
  ["UTF-16LE", "BINARY"],
  ["UTF-16BE", "BINARY"],
  ["UTF-8", "UTF8"],
  ["EUC-JP", "EUCJP"],
  ["Shift_JIS", "SJIS"],
];
const SAMPLE = 65_536;

function decodeAs(bytes: Uint8Array, encoding: string): Decoded {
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

/** The one place where a file's bytes become text. `named` is the user's choice of encoding. */
export function decodeText(bytes: Uint8Array, named?: string): Decoded {
  if (named) return decodeAs(bytes, named);
  const sample = bytes.subarray(0, SAMPLE);
  const makesSense = (encoding: Encoding) =>
    !IS_MISREAD[encoding](new TextDecoder(encoding, { ignoreBOM: true }).decode(sample), sample);
  const [found] =
    CANDIDATES.find(([it, name]) => makesSense(it) && library.detect(bytes, name)) ?? [];
  if (found) return decodeAs(bytes, found);
  if (makesSense("Windows-1252")) return decodeAs(bytes, "Windows-1252");
  // The file is damaged. The encoding that gets furthest is the one that it was meant to be in.
  return ["UTF-8", "Shift_JIS", "EUC-JP"]
    .map((encoding) => decodeAs(bytes, encoding))
    .reduce((a, b) => ((b.badLine ?? 0) > (a.badLine ?? Number.POSITIVE_INFINITY) ? b : a));
}
