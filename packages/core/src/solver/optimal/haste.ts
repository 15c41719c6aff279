import type { Job } from "../job";
import type { Lexicon } from "../lexicon";
import { groupsAfter, type Position } from "../position";

/** A strategy with more guesses than this, over all its games, takes over a second to write out. */
const MAX_TOTAL = 5_000_000;
/** Up to this many candidates, any strategy is within that, and quick enough to write out. */
const ALWAYS_QUICK = 2500;
/** Writing a strategy out and adding it up takes about this many times as long as walking it. */
const WRITING = 3;

/**
 * Guesses one of the likeliest candidates, again and again, which any rules allow. Each turn finds
 * one answer. `onTurn` is given what it returned for the turn before.
 */
function walk<T>(
  lexicon: Lexicon,
  position: Position,
  first: T,
  onTurn: (guess: number, before: T) => T,
): void {
  const { weights } = position;
  const pending = [{ candidates: position.candidates, before: first }];
  for (let turn = pending.pop(); turn; turn = pending.pop()) {
    const { candidates } = turn;
    let guess = candidates[candidates.length >> 1] as number;
    for (const id of weights ? candidates : []) {
      if (Number(weights?.[id]) > Number(weights?.[guess])) guess = id;
    }
    const before = onTurn(guess, turn.before);
    for (const group of groupsAfter(lexicon, { candidates, left: 0, demands: undefined }, guess)) {
      if (group.length === 1) onTurn(group[0] as number, before);
      else pending.push({ candidates: group, before });
    }
  }
}

/** A strategy that scans no guesses, for when time is up: the guesses that find each candidate. */
export function playHastily(lexicon: Lexicon, position: Position): Map<number, number[]> {
  const paths = new Map<number, number[]>();
  walk<number[]>(lexicon, position, [], (guess, before) => {
    const path = before.concat(guess);
    paths.set(guess, path);
    return path;
  });
  return paths;
}

/** Keeps back the time that a hasty strategy takes, or refuses a position where that is too long. */
export function allowForHaste(lexicon: Lexicon, position: Position, job: Job): void {
  if (job.deadline === Infinity || position.candidates.length <= ALWAYS_QUICK) return;
  const began = performance.now();
  let total = 0;
  walk(lexicon, position, 0, (_, before) => {
    total += before + 1;
    if (total <= MAX_TOTAL) return before + 1;
    throw new RangeError(
      `These words have so few letters in common that their games take over ${MAX_TOTAL} guesses in all. That is too many for optimal under a budget.`,
    );
  });
  job.shortenGrace(WRITING * (performance.now() - began));
}
