import { foldWord } from "../tiles";
import type { Strategy, WorkOptions } from "./api";
import { Job } from "./job";
import type { Lexicon } from "./lexicon";

const STRATEGIES: readonly Strategy[] = ["letters", "entropy", "optimal"];

export function begin(options: WorkOptions, usual: Strategy = "entropy") {
  const { strategy = usual, ...limits } = options;
  if (!STRATEGIES.includes(strategy)) {
    throw new RangeError(`"${strategy}" is not a strategy. Use ${STRATEGIES.join(", ")}.`);
  }
  return { strategy, job: new Job(limits) };
}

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
