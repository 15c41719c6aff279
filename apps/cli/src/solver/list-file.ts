import { WORD_LENGTHS } from "@itsumoji/core/game";
import {
  LIST_FILE_LIMITS,
  readWeightList,
  readWordList,
  type WeightsProblem,
} from "@itsumoji/core/list-file";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";
import { readUpTo } from "./files";

export function readListFile(file: string, encoding: string | undefined): string[] {
  const list = readWordList(readUpTo(file, LIST_FILE_LIMITS.bytes), readEncoding(encoding));
  if ("words" in list) return list.words;
  throw refusal(file, list, "array of words");
}

export function readWeightsFile(
  file: string,
  encoding: string | undefined,
): Record<string, number> {
  const list = readWeightList(readUpTo(file, LIST_FILE_LIMITS.bytes), readEncoding(encoding));
  if ("weights" in list) return list.weights;
  throw refusal(file, list, "object from words to numbers");
}

function refusal(file: string, list: WeightsProblem, json: string): InputError {
  const where = "line" in list ? `, line ${list.line}: ${JSON.stringify(list.text)}` : "";
  return new InputError(`${file}${where} ${explain(list, json)}`);
}

function explain(list: WeightsProblem, json: string): string {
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
      return `is not a JSON ${json}`;
    case "bad-weight":
      return "is not a word and a positive number (1e-100 to 1e100)";
    case "not-a-word":
      return "is not one word of letters";
    case "bad-length":
      return `does not have ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters`;
    case "mixed-length":
      return `does not have ${list.length} letters, as the other words do`;
  }
}
