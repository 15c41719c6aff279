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
const MAX_QUOTED = 40;

/**
 * Reads a plain list for the solver: one word a line, or a JSON array, in any alphabet. Words are
 * folded, blank lines and repeats are dropped, and the order is kept.
 */
export function readWordList(
  bytes: Uint8Array,
  encoding?: string,
): { readonly words: string[] } | ListProblem {
  if (bytes.length > LIST_FILE_LIMITS.bytes) return { problem: "too-large" };
  const { text, badLine } = decodeText(bytes, encoding);
  if (badLine || text.includes("\0")) return { problem: "not-text" };
  const content = text.replaceAll("\ufeff", "");
  const items = /^\s*[[{]/.test(content) ? parseArray(content) : content.split(/\r\n|[\r\n]/);
  if (!items) return { problem: "bad-json" };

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

function quote(item: unknown, index: number): { line: number; text: string } {
  const text = typeof item === "string" ? item.trim() : JSON.stringify(item);
  return { line: index + 1, text: text.slice(0, MAX_QUOTED) };
}

function parseArray(content: string): unknown[] | undefined {
  try {
    const value: unknown = JSON.parse(content);
    return Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
