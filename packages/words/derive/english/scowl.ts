import { readdirSync, readFileSync } from "node:fs";
import { debianPath } from "../sources";

export const isPlain = (word: string) => /^[a-z]+$/.test(word);

/** The smallest size that holds each word of SCOWL's matching files. */
export function readScowl(files: RegExp, mostSize: number, keep = isPlain): Map<string, number> {
  const folder = debianPath("scowl", "/usr/share/dict/scowl");
  const sizes = new Map<string, number>();
  for (const name of readdirSync(folder).filter((file) => files.test(file))) {
    const size = Number(name.split(".")[1]);
    if (!(size <= mostSize)) continue;
    for (const word of readFileSync(`${folder}/${name}`, "utf8").split("\n").filter(keep)) {
      sizes.set(word, Math.min(size, sizes.get(word) ?? size));
    }
  }
  return sizes;
}
