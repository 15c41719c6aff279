import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The only reference to the folder: a bundle in `dist/` finds a copy of it beside that too. */
const DATA = new URL("../data/", import.meta.url);

function readData(path: string): Buffer {
  const bytes = readFileSync(new URL(path, DATA));
  return path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

export const readLines = (path: string) => splitLines(readData(path));
export const readJson = (path: string) => JSON.parse(readData(path).toString());

/** Tolerates the CRLF that Git may give a checkout on Windows. */
export function splitLines(text: Buffer): string[] {
  return text.toString().trimEnd().split(/\r?\n/);
}
