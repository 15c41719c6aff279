import { COLLECTIONS } from "@itsumoji/core/deck";
import { decodeText } from "@itsumoji/core/decode";
import type { FileLimits } from "../limits";
import type { Table } from "../table";
import { UnreadableFile } from "../unreadable-file";
import { readDeck } from "./deck";
import { readJson } from "./json";
import { readText } from "./text";
import { readXlsx } from "./xlsx";
import { openZip } from "./zip";

export interface OpenedFile {
  readonly format: "text" | "json" | "xlsx" | "deck";
  readonly encoding: string | null;
  /** A workbook has one for each sheet, and a deck one for each kind of note. */
  readonly tables: readonly Table[];
  /** The names of hidden sheets, which are not read. */
  readonly hidden?: readonly string[];
}

const LOOKS_LIKE_JSON = /^\s*(?:\/\/.*\n\s*)*(?:\{\s*["}/]|\[\s*["[\]{/])/;

/** Goes by the content and never by the name: a paste has none, and names are often wrong. */
export async function openFile(
  bytes: Uint8Array,
  limits: FileLimits,
  named?: string,
): Promise<OpenedFile> {
  if (bytes.length > limits.bytes) throw new UnreadableFile("file-too-large", limits.bytes);
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic === "PK\x03\x04") {
    const zip = openZip(bytes, limits.unpackedBytes);
    if (COLLECTIONS.some((name) => zip.names.has(name))) {
      return { format: "deck", encoding: null, tables: await readDeck(zip, limits) };
    }
    return { format: "xlsx", encoding: null, ...readXlsx(zip, limits) };
  }
  if (magic === "\xd0\xcf\x11\xe0") throw new UnreadableFile("old-excel");
  if (magic === "%PDF" || magic === "{\\rt") throw new UnreadableFile("unknown-format");

  const { text: raw, encoding, badLine } = decodeText(bytes, named);
  const controls = raw.slice(0, 1024).match(/[^\P{Cc}\t-\r\x7f-\x9f]/gu)?.length ?? 0;
  if (controls > 8) throw new UnreadableFile("unknown-format");
  if (badLine) throw new UnreadableFile("bad-encoding", badLine);
  const text = raw
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    // Stray marks of joined files, control characters, and the fence around text from a chat.
    .replace(/\ufeff|[^\P{Cc}\t\n]/gu, "")
    .replace(/^```\w*$/gm, "");
  return LOOKS_LIKE_JSON.test(text.slice(0, 2000))
    ? { format: "json", encoding, tables: [readJson(text, limits.rows)] }
    : { format: "text", encoding, tables: [readText(text, limits.rows)] };
}
