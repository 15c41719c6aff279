import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tilesOf } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";
import { withFile } from "./files";

/** How to tell each option's own kind of file from its first lines. */
const KINDS = {
  report: ([first = ""]: string[]) => /^\{".*"mean":/.test(first),
  tree: ([first = ""]: string[]) => /^\S+ \S+1( \S+ \S+\d+)*$/.test(first),
  // Every game begins with the same word, which no list of words does.
  paths(lines: string[]) {
    const games = lines.map((line) => line.split(" "));
    const opener = games[0]?.[0] ?? "";
    const fits = (word: string) => tilesOf(word).length === tilesOf(opener).length;
    return games.flat().length > 1 && games.every((game) => game[0] === opener && game.every(fits));
  },
};

function firstLines(file: string): string[] {
  const buffer = Buffer.alloc(4096);
  const handle = openSync(file, "r");
  const size = readSync(handle, buffer);
  closeSync(handle);
  const lines = buffer.toString("utf8", 0, size).split("\n");
  // The last is empty, or cut short.
  return lines.length > 1 ? lines.slice(0, -1) : lines;
}

/**
 * Checks before long work that a result can be written, and would replace only an earlier result
 * of its kind. What the file holds stays until the returned function is called.
 */
export function writeLater(
  option: keyof typeof KINDS,
  file: string | undefined,
): (text: () => string) => void {
  if (file === undefined) return () => {};
  const isOthers = withFile("write", file, () => {
    const isNew = !existsSync(file);
    closeSync(openSync(file, "a"));
    if (isNew) rmSync(realpathSync(file));
    const found = isNew ? undefined : statSync(file);
    return found?.isFile() && found.size > 0 && !KINDS[option](firstLines(file));
  });
  if (isOthers) {
    throw new InputError(
      `${file} was not written by --${option}. Name another file, or delete this one`,
    );
  }
  return (text) => withFile("write", file, () => writeFileSync(file, text()));
}
