import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toTiles } from "./homophones";

export interface SudachiEntry {
  readonly word: string;
  readonly spelling: string;
  /** The part of speech from general to particular, then the conjugation, split by commas. */
  readonly kind: string;
  /** Lower is more usual. */
  readonly cost: number;
  /** The spellings of the words that a compound is made of. */
  readonly parts: readonly string[];
}

const HEADER_BYTES = 272;
const KIND_FIELDS = 6;
/** Each word's two connection numbers and its cost. */
const PARAMETER_BYTES = 6;

/** The entries of at most so many kana. `folder` is the `sudachidict_full` package. */
export function readSudachi(folder: string, mostKana: number): SudachiEntry[] {
  const bytes = readFileSync(join(folder, "resources/system.dic"));
  let at = HEADER_BYTES;
  const skip = (count: number) => {
    at += count;
    return at - count;
  };
  const number = (size: number) => bytes.readUIntLE(skip(size), size);
  const length = () => {
    const first = number(1);
    return first < 0x80 ? first : ((first & 0x7f) << 8) | number(1);
  };
  const text = () => bytes.toString("utf16le", skip(2 * length()), at);

  const kinds = Array.from({ length: number(2) }, () =>
    Array.from({ length: KIND_FIELDS }, text).join(),
  );
  // The table of connections, the trie, and the trie's words.
  skip(2 * number(2) * number(2));
  skip(4 * number(4));
  skip(number(4));
  const count = number(4);
  const parameters = skip(PARAMETER_BYTES * count);
  const offsets = at;
  const spellingOf = (id: number) => {
    at = bytes.readUInt32LE(offsets + 4 * id);
    return text();
  };

  const entries: SudachiEntry[] = [];
  for (let id = 0; id < count; id++) {
    const spelling = spellingOf(id);
    length();
    const kind = kinds[number(2)] ?? "";
    // The normal spelling and the dictionary form.
    text();
    skip(4);
    const reading = text() || spelling;
    if (reading.length > mostKana) continue;
    const parts = Array.from({ length: number(1) }, () => number(4)).map(spellingOf);
    const cost = bytes.readInt16LE(parameters + PARAMETER_BYTES * id + 4);
    entries.push({ word: toTiles(reading), spelling, kind, cost, parts });
  }
  return entries;
}
