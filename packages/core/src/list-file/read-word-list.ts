import { decodeText } from "../decode";
import { WORD_LENGTHS } from "../game/list";
import { foldWord } from "../solver/lexicon";
import { LIST_FILE_LIMITS } from "./limits";

/** Why a file is not a word list. `line` counts from 1; in a JSON array it counts items. */
export type ListProblem =
  | { readonly problem: "too-large" | "too-many" | "empty" | "not-text" | "bad-json" }
  | { readonly problem: "not-a-word" | "bad-length"; readonly line: number; readonly text: string }
  /** `length` is that of most of the file's words. */
  | {
      readonly problem: "mixed-length";
      readonly line: number;
      readonly text: string;
      readonly length: number;
    };

const LETTERS = /^[\p{L}\p{M}]+$/u;
export const LINE_END = /\r\n|[\r\n]/;
const MAX_QUOTED = 40;

/** A spreadsheet may quote a column's cells, and leaves a separator for each empty column after it. */
function bareCell(line: string): string {
  const [, , cell] = /^("?)([\p{L}\p{M}]*)\1[\s,;]*$/u.exec(line.trim()) ?? [];
  return cell ?? line;
}

/**
 * Reads a plain list for the solver: one word a line, or a JSON array, in any alphabet. Words are
 * folded, blank lines and repeats are dropped, and the order is kept.
 */
export function readWordList(
  bytes: Uint8Array,
  encoding?: string,
): { readonly words: string[] } | ListProblem {
  const content = readText(bytes, encoding);
  if (typeof content !== "string") return content;
  const items = isJson(content) ? parseJson(content) : content.split(LINE_END).map(bareCell);
  return Array.isArray(items) ? checkWords(items) : { problem: "bad-json" };
}

export function readText(bytes: Uint8Array, encoding: string | undefined): string | ListProblem {
  if (bytes.length > LIST_FILE_LIMITS.bytes) return { problem: "too-large" };
  const { text, badLine } = decodeText(bytes, encoding);
  return badLine || text.includes("\0") ? { problem: "not-text" } : text.replaceAll("\ufeff", "");
}

/** The words among a file's lines or items, if they are all of one length. */
export function checkWords(items: readonly unknown[]): { readonly words: string[] } | ListProblem {
  const words = new Set<string>();
  const lengths = new Map<number, { count: number; line: number; text: string }>();
  for (const [i, item] of items.entries()) {
    const word = typeof item === "string" ? foldWord(item) : undefined;
    if (word === "") continue;
    if (word === undefined || !LETTERS.test(word))
      return { problem: "not-a-word", ...quote(item, i) };
    const { length } = [...word];
    const seen = lengths.get(length);
    if (seen) seen.count++;
    else lengths.set(length, { count: 1, ...quote(item, i) });
    if (words.add(word).size > LIST_FILE_LIMITS.words) return { problem: "too-many" };
  }

  // The odd word out may be the first, such as a header, so the commonest length is the right one.
  const [usual] = [...lengths].sort(([, a], [, b]) => b.count - a.count);
  if (!usual) return { problem: "empty" };
  const [length, first] = usual;
  for (const [other, { line, text }] of lengths) {
    if (other !== length) return { problem: "mixed-length", line, text, length };
  }
  if (length < WORD_LENGTHS.min || length > WORD_LENGTHS.max) {
    return { problem: "bad-length", line: first.line, text: first.text };
  }
  return { words: [...words] };
}

export function quote(item: unknown, index: number): { line: number; text: string } {
  const text = typeof item === "string" ? item.trim() : JSON.stringify(item);
  return { line: index + 1, text: text.slice(0, MAX_QUOTED) };
}

export const isJson = (content: string) => /^\s*[[{]/.test(content);

export function parseJson(content: string): unknown {
  try {
    return JSON.parse(content);
  } catch {
    return undefined;
  }
}
