import { checkTree, TreeError } from "@itsumoji/core/solver";
import { InputError } from "../input-error";
import { readText } from "./files";
import { loadLists } from "./lists";
import type { SearchOptions } from "./options";

const MAX_BYTES = 32 * 1024 * 1024;

export async function checkTreeFile(file: string, options: SearchOptions): Promise<void> {
  // The encoding is the tree's too, so it has a use even with a built-in list.
  const hasFiles = (options.guesses ?? options.weights) !== undefined;
  const lists = await loadLists(hasFiles ? options : { ...options, encoding: undefined });
  const text = readText(file, MAX_BYTES, options.encoding);
  try {
    const score = checkTree(text, { ...lists, hard: options.hard, hints: options.hints });
    const lines = Object.entries(score).map(([name, value]) => `${name.padEnd(9)}${value}`);
    console.log(options.json ? JSON.stringify(score) : lines.join("\n"));
  } catch (error) {
    if (!(error instanceof TreeError)) throw error;
    throw new InputError(`${file}, ${error.message.replace("Line", "line")}`);
  }
}
