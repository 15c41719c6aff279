import type { WordInfo } from "@itsumoji/core/game";

/** A word in a data file: the word, its spellings and its meanings, split by tabs, then by bars. */
export function formatWordLine({ word, spellings, meanings }: WordInfo): string {
  return [word, spellings.join("|"), meanings.join("|")].join("\t").trimEnd();
}

export function parseWordLine(line: string): WordInfo {
  const [word = "", spellings, meanings] = line.split("\t");
  return {
    word,
    spellings: spellings ? spellings.split("|") : [],
    meanings: meanings ? meanings.split("|") : [],
  };
}

export function wordOfLine(line: string): string {
  const tab = line.indexOf("\t");
  return tab < 0 ? line : line.slice(0, tab);
}
