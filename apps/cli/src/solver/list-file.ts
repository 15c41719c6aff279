import { WORD_LENGTHS } from "@itsumoji/core/game";
import {
  LIST_FILE_LIMITS,
  type Quoted,
  readWeightList,
  readWordList,
  type WeightsProblem,
} from "@itsumoji/core/list-file";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";
import { readUpTo } from "./files";

export function readListFile(file: string, encoding: string | undefined): string[] {
  const list = readWordList(readUpTo(file, LIST_FILE_LIMITS.bytes), readEncoding(encoding));
  if ("problem" in list) throw refusal(file, list);
  report(file, list.skipped, "skipped as titles, a header or a total");
  return list.words;
}

/**
 * The words that `list` lacks are left out. But a file of guesses often lacks the answers, so with
 * `isOpen` they are kept where the weights are a list of one length themselves.
 */
export function readWeightsFile(
  file: string,
  { encoding, locale }: { readonly encoding?: string; readonly locale?: string },
  list: readonly string[] | undefined,
  isOpen: boolean,
) {
  const bytes = readUpTo(file, LIST_FILE_LIMITS.bytes);
  const options = { encoding: readEncoding(encoding), locale };
  const alone = isOpen ? readWeightList(bytes, options) : undefined;
  const read =
    alone && (!list || "words" in alone) ? alone : readWeightList(bytes, { ...options, list });
  if ("problem" in read) throw refusal(file, read);
  report(file, read.skipped, "skipped as titles, a header or a total");
  report(file, read.leftOut, "left out, as their words are not in the list");
  return read;
}

function report(file: string, rows: readonly Quoted[], fate: string): void {
  if (rows.length === 0) return;
  const shown = rows.slice(0, 3).map(({ line, text }) => `line ${line} ${JSON.stringify(text)}`);
  const more = rows.length > shown.length ? ", …" : "";
  process.stderr.write(`${file}: rows ${fate}: ${rows.length} (${shown.join(", ")}${more})\n`);
}

function refusal(file: string, list: WeightsProblem): InputError {
  const where = "line" in list ? `, line ${list.line}: ${JSON.stringify(list.text)}` : "";
  return new InputError(`${file}${where} ${explain(list)}`);
}

function explain(list: WeightsProblem): string {
  switch (list.problem) {
    case "too-large":
      return `is larger than ${LIST_FILE_LIMITS.bytes} bytes`;
    case "too-many":
      return `has more than ${LIST_FILE_LIMITS.words} words`;
    case "empty":
      return "has no words";
    case "not-text":
      return "is not text, or is in another encoding: name it with --encoding";
    case "bad-json":
      return "is not valid JSON";
    case "bad-weight":
      return "is not a word and a weight: 0, or from 1e-100 to 1e100";
    case "unclear-number":
      return "has a comma that may be a decimal mark or part thousands: save the numbers without it";
    case "no-answers":
      return "gives no word that may be guessed a weight above 0";
    case "not-a-word":
      return "is not one word of letters";
    case "bad-length":
      return `does not have ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters`;
    case "mixed-length":
      return `does not have ${list.length} letters, as the other words do`;
  }
}
