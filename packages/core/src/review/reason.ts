import type { Suggestion } from "../solver/api";
import { outcomeCount, type Split } from "./split";

/** A figure of the player's guess, and the same figure of the solver's choice. */
interface Pair {
  readonly guess: number;
  readonly choice: number;
}

/** Why the solver's choice was better, as data for each language to put into a sentence. */
export type Reason =
  /** It was not: the guess is as good. */
  | { readonly kind: "as-good" }
  /** It was the one word left. */
  | { readonly kind: "only-word" }
  /** On the last turn only a candidate is worth guessing. */
  | { readonly kind: "last-turn" }
  /** The guess would show the same row whatever the answer. */
  | { readonly kind: "nothing-new" }
  /** Candidates that can no longer be found within the guess limit. */
  | ({ readonly kind: "safer" } & Pair)
  /** It divides the candidates as finely, and might have been the answer. */
  | { readonly kind: "could-win" }
  /** Candidates left, on average. */
  | ({ readonly kind: "fewer-left" } & Pair)
  /** Groups that the candidates fall into. */
  | ({ readonly kind: "more-groups" } & Pair)
  /** Guesses to the end of the game, on average. */
  | ({ readonly kind: "easier-finish" } & Pair)
  /** Bits of information. */
  | ({ readonly kind: "more-even" } & Pair);

/** A guess's value to the solver, with how it divides the candidates. */
export type Weighed = Split & Suggestion;

/** Figures are shown to one decimal place, so a smaller difference explains nothing. */
const VISIBLE = 0.1;

/** The plainest true reason for which `choice` beats `guess`, with two or more candidates. */
export function whyBetter(
  guess: Weighed,
  choice: Weighed,
  { candidates, exact }: { candidates: number; exact: boolean },
): Reason {
  const pair = (figure: (of: Weighed) => number) => ({
    guess: figure(guess),
    choice: figure(choice),
  });
  const losses = pair((of) => of.losses ?? 0);
  const groups = pair(outcomeCount);
  const left = pair((of) => of.meanLeft);

  if (groups.guess === 1) return { kind: "nothing-new" };
  if (losses.choice < losses.guess) return { kind: "safer", ...losses };
  if (exact && choice.couldWin && !guess.couldWin && groups.choice === groups.guess) {
    return { kind: "could-win" };
  }
  if (left.guess - left.choice >= VISIBLE) return { kind: "fewer-left", ...left };
  if (groups.choice > groups.guess) return { kind: "more-groups", ...groups };
  return exact
    ? { kind: "easier-finish", ...pair((of) => of.value / candidates) }
    : { kind: "more-even", ...pair((of) => of.value) };
}
