import type { Lexicon } from "../lexicon";
import { groupsAfter, type Position } from "../position";

/** A strategy with more guesses than this, over all its games, takes over a second to write out. */
const MAX_TOTAL = 5_000_000;

/** Guesses one of the likeliest candidates, again and again. Every such guess is legal. */
function* hastyTurns(lexicon: Lexicon, position: Position) {
  const { weights } = position;
  const pending = [position.candidates];
  for (let candidates = pending.pop(); candidates; candidates = pending.pop()) {
    let guess = candidates[candidates.length >> 1] as number;
    if (weights) {
      for (const id of candidates) if (Number(weights[id]) > Number(weights[guess])) guess = id;
    }
    yield { candidates, guess };
    if (candidates.length === 1) continue;
    for (const group of groupsAfter(lexicon, { ...position, candidates }, guess)) {
      pending.push(group);
    }
  }
}

/** A strategy that scans no guesses, for when time is up: the guesses that find each candidate. */
export function playHastily(lexicon: Lexicon, position: Position): Map<number, number[]> {
  const paths = new Map(position.candidates.map((answer) => [answer, [] as number[]]));
  for (const { candidates, guess } of hastyTurns(lexicon, position)) {
    for (const answer of candidates) paths.get(answer)?.push(guess);
  }
  return paths;
}

/** Refuses a position in which even a hasty strategy would overrun a budget. */
export function checkHaste(lexicon: Lexicon, position: Position): void {
  const { length } = position.candidates;
  if ((length * (length + 1)) / 2 <= MAX_TOTAL) return;
  let total = 0;
  for (const { candidates } of hastyTurns(lexicon, position)) {
    total += candidates.length;
    if (total > MAX_TOTAL) {
      throw new RangeError(
        `These words have so few letters in common that their games take over ${MAX_TOTAL} guesses in all. That is too many for optimal under a budget.`,
      );
    }
  }
}
