import { WORD_LENGTHS } from "@itsumoji/core/game";
import { LIST_FILE_LIMITS, type ListProblem, readWordList } from "@itsumoji/core/list-file";
import { readEncoding } from "../encoding-option";
import { InputError } from "../input-error";
import { readUpTo } from "./files";

export function readListFile(file: string, encoding: string | undefined): string[] {
  const list = readWordList(readUpTo(file, LIST_FILE_LIMITS.bytes), readEncoding(encoding));
  if ("words" in list) return list.words;
  const where = "line" in list ? `, line ${list.line}: ${JSON.stringify(list.text)}` : "";
  throw new InputError(`${file}${where} ${explain(list)}`);
}

function explain(list: ListProblem): string {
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
      return "is not a JSON array of words";
    case "not-a-word":
      return "is not one word of letters";
    case "bad-length":
      return `does not have ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters`;
    case "mixed-length":
      return `does not have ${list.length} letters, as the other words do`;
  }
}
