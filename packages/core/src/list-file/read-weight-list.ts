import { foldWord } from "../solver/lexicon";
import { isWeight } from "../solver/weights";
import {
  checkWords,
  isJson,
  LINE_END,
  type ListProblem,
  parseJson,
  quote,
  readText,
} from "./read-word-list";

export type WeightsProblem =
  ListProblem | { readonly problem: "bad-weight"; readonly line: number; readonly text: string };

const SEPARATOR = /[\s,;:、]+/;
const DECIMAL = /^\+?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
/** What the second column may be called in a header. */
const HEADER = /^(weight|count|freq|chance|prob|score|重み|頻度|回数|確率)/i;

/**
 * Reads a word and a positive number on each line, perhaps under a header, or a JSON object of the
 * same. Words are held to `readWordList`'s rules, and a repeated word's weights add up.
 */
export function readWeightList(
  bytes: Uint8Array,
  encoding?: string,
): { readonly weights: Record<string, number> } | WeightsProblem {
  const content = readText(bytes, encoding);
  if (typeof content !== "string") return content;
  const lines = isJson(content) ? objectLines(content) : content.split(LINE_END);
  if (!lines) return { problem: "bad-json" };

  const weights = new Map<string, number>();
  const words = lines.map(() => "");
  for (const [i, line] of lines.entries()) {
    const cells = line.normalize("NFKC").replaceAll('"', "").split(SEPARATOR);
    const [word, number = "", ...rest] = cells.filter(Boolean);
    if (word === undefined || (weights.size === 0 && HEADER.test(number))) continue;
    if (rest.length > 0 || !DECIMAL.test(number) || !isWeight(Number(number))) {
      return { problem: "bad-weight", ...quote(line, i) };
    }
    words[i] = word;
    const folded = foldWord(word);
    weights.set(folded, (weights.get(folded) ?? 0) + Number(number));
  }
  const list = checkWords(words);
  return "words" in list ? { weights: Object.fromEntries(weights) } : list;
}

function objectLines(content: string): string[] | undefined {
  const value = parseJson(content);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return Object.entries(value).map(([word, weight]) => `${word} ${JSON.stringify(weight)}`);
}
