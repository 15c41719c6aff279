import { foldWord } from "../tiles";
import type { Lexicon } from "./lexicon";

export function idOf({ ids, locale }: Lexicon, word: string): number {
  const id = ids.get(foldWord(word, locale));
  if (id === undefined) throw new RangeError(`"${word}" is not an allowed guess.`);
  return id;
}

export function checkCount(name: string, value: number, most = Infinity): void {
  if (value >= 1 && value <= most && Math.floor(value) === value) return;
  const range = most === Infinity ? "of 1 or more" : `from 1 to ${most}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}.`);
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
