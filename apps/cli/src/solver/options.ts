import { MAX_BOARDS, type Strategy } from "@itsumoji/core/solver";
import { checkLocale } from "@itsumoji/core/tiles";
import { InputError } from "../input-error";

/** Options as they come from the command line or a config file, not yet checked. */
export interface GameOptions {
  readonly list?: string;
  readonly guesses?: string;
  readonly answers?: string;
  readonly weights?: string;
  readonly open?: boolean;
  readonly encoding?: string;
  readonly locale?: string;
  readonly lossCost?: string;
  readonly hard?: boolean;
  readonly hints?: boolean;
  readonly maxGuesses?: string;
  readonly boards?: string;
}

export interface SearchOptions extends GameOptions {
  readonly strategy?: string;
  readonly budget?: string;
  readonly threads?: string;
  readonly json?: boolean;
}

const STRATEGIES: readonly Strategy[] = ["letters", "entropy", "optimal"];
/** A proof can take days, so `optimal` never runs without a budget. */
const OPTIMAL_BUDGET = 60;

export function readCount(flag: string, text: string | undefined, most: number) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new InputError(`${flag} must be a whole number from 1 to ${most}, not "${text}"`);
}

/** Refuses the first of these flags that was given, since it would have no effect. */
export function refuseUnused(flags: Record<string, unknown>, why: string): void {
  const [flag] = Object.entries(flags).find(([, it]) => it !== undefined && it !== false) ?? [];
  if (flag) throw new InputError(`${flag} ${why}`);
}

export function readLocale(tag: string | undefined): string | undefined {
  try {
    checkLocale(tag);
    return tag;
  } catch {
    throw new InputError(`--locale must be a language tag such as tr or el, not "${tag}"`);
  }
}

export function readLossCost(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new InputError(`--loss-cost must be a number of guesses, or Infinity, not "${text}"`);
}

export const readBoards = ({ boards }: GameOptions) =>
  readCount("--boards", boards, MAX_BOARDS) ?? 1;

/** How to search, for how many seconds, and for how many suggestions. */
export type Work = ReturnType<typeof readWork> & { readonly top?: number };

export function readWork(options: SearchOptions, usualBudget = OPTIMAL_BUDGET) {
  const usual = readBoards(options) > 1 ? "optimal" : "entropy";
  const strategy = STRATEGIES.find((name) => name === (options.strategy ?? usual));
  if (!strategy) {
    const known = STRATEGIES.join(", ");
    throw new InputError(`--strategy must be one of ${known}, not "${options.strategy}"`);
  }
  if (strategy !== "optimal") {
    const { lossCost } = options;
    // The other strategies do run on one thread.
    const threads = options.threads === "1" ? undefined : options.threads;
    refuseUnused({ "--threads": threads, "--loss-cost": lossCost }, "needs --strategy optimal");
  }
  const { budget = String(strategy === "optimal" ? usualBudget : Infinity) } = options;
  if (budget.trim() === "" || !(Number(budget) >= 0)) {
    throw new InputError(`--budget must be a number of seconds, not "${budget}"`);
  }
  return { strategy, budget: Number(budget) };
}

/** Starts a budget now, so that reading a large list counts. Gives the seconds that are left. */
export function countDown(budget: number): () => number {
  const from = performance.now();
  return () => Math.max(0, budget - (performance.now() - from) / 1000);
}

/** Core refuses bad input with a RangeError, which here is the user's mistake. */
export async function blameInput<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof RangeError ? new InputError(error.message) : error;
  }
}
