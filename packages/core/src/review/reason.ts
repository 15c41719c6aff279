import { type Prospect, ROUNDING } from "./scores";
import type { Split } from "./split";

/** A figure of the player's guess, and the same figure of the coach's choice. */
interface Pair {
  readonly guess: number;
  readonly choice: number;
}

/** Why the coach's choice was better, as data for each language to put into a sentence. */
export type Reason =
  /** It was not: no guess is better. */
  | { readonly kind: "as-good" }
  /** It was not, but an unfamiliar word was. */
  | { readonly kind: "best-familiar" }
  /** It was the one candidate left. */
  | { readonly kind: "only-word" }
  /** The guess fits every clue, but is none of the listed answers. */
  | { readonly kind: "unlisted" }
  /** On the last turn only a candidate is worth guessing. */
  | { readonly kind: "last-turn" }
  /** The guess would show the same row whatever the answer. */
  | { readonly kind: "nothing-new" }
  /** The chance of being the answer, from 0 to 1. */
  | ({ readonly kind: "likelier" } & Pair)
  /** The chance of passing the guess limit, from 0 to 1. */
  | ({ readonly kind: "safer" } & Pair)
  /** It divides the candidates as finely, and might have been the answer. */
  | { readonly kind: "could-win" }
  /** Candidates left, on average. */
  | ({ readonly kind: "fewer-left" } & Pair)
  /** Groups that the candidates fall into. */
  | ({ readonly kind: "more-groups" } & Pair)
  /** Guesses to the end of the game, on average. */
  | ({ readonly kind: "easier-finish" } & Pair)
  /** It gains more information. */
  | { readonly kind: "more-even" };

/** How a guess divides the candidates and, after an exact search, what it leads to. */
export type Weighed = Split & Partial<Prospect>;

/** Figures are shown to one decimal place, so a smaller difference explains nothing. */
const VISIBLE = 0.1;
/** A lead in the chance of winning at once that is worth more than a slightly better split. */
const CLEARLY_LIKELIER = 0.25;

/** A smaller risk is the reason only where the guess is no slower. */
const REAL_RISK = 0.01;

/** The plainest true reason for which `choice` beats `guess`, with two or more candidates. */
export function whyBetter(guess: Weighed, choice: Weighed): Reason {
  const pair = (figure: (of: Weighed) => number | undefined) => ({
    guess: figure(guess) ?? 0,
    choice: figure(choice) ?? 0,
  });
  const isExact = choice.guesses !== undefined;
  const risk = pair((of) => of.risk);
  const finish = pair((of) => of.guesses);
  const groups = pair((of) => of.outcomes.length);
  const wins = pair((of) => of.winChance);
  const left = pair((of) => of.meanLeft);

  if (groups.guess === 1) return { kind: "nothing-new" };
  const isSlower = finish.guess > finish.choice + ROUNDING;
  if (risk.guess - risk.choice > (isSlower ? REAL_RISK : 0)) return { kind: "safer", ...risk };
  if (isExact && wins.choice > 0 && wins.guess === 0 && groups.choice === groups.guess) {
    return { kind: "could-win" };
  }
  if (isExact && wins.choice - wins.guess > CLEARLY_LIKELIER) return { kind: "likelier", ...wins };
  if (left.guess - left.choice >= VISIBLE) return { kind: "fewer-left", ...left };
  if (groups.choice > groups.guess) return { kind: "more-groups", ...groups };
  return isExact ? { kind: "easier-finish", ...finish } : { kind: "more-even" };
}
