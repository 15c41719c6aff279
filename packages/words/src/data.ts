import { readFileSync } from "node:fs";

/** The only reference to the folder: a bundle in `dist/` finds a copy of it beside that too. */
const DATA = new URL("../data/", import.meta.url);

export function readData(path: string): Buffer {
  return readFileSync(new URL(path, DATA));
}

/** Tolerates the CRLF that Git may give a checkout on Windows. */
export function splitLines(text: Buffer): string[] {
  return text.toString().trimEnd().split(/\r?\n/);
}
