import { GUESS_LIMITS } from "@itsumoji/core/game";
import { ranked } from "../groups";

const SOLVED = 1000;
const COSTS = [50, 20, 10, 5, 2, 1];

/**
 * What each guess after the first costs. It is small enough that all a round's guesses together
 * cost less than one word earns, so whoever solves more words always has more points.
 */
export const guessCost = (wordCount: number): number =>
  COSTS.find((cost) => cost * GUESS_LIMITS.max * wordCount < SOLVED) ?? 0;

/** The points for a solved word. One that was solved with help earns less than any other. */
export function pointsFor(game: { turns: number; assisted: boolean }, wordCount: number): number {
  return SOLVED - guessCost(wordCount) * (game.assisted ? GUESS_LIMITS.max : game.turns - 1);
}

/** `ms` is the time spent on the words that were solved. */
export const rankByScore = <T extends { points: number; ms: number }>(entries: readonly T[]) =>
  ranked(entries, (a, b) => b.points - a.points || a.ms - b.ms);

interface Timed {
  readonly position: number;
  readonly ms: number;
}

/**
 * The time that each of a round's games counts as. One that ended before it began saw the clock set
 * back. Its true time is unknown, so it counts as a little slower than any other of its word.
 */
export function timesOf(players: Iterable<readonly (Timed | undefined)[]>) {
  const slowest: number[] = [];
  for (const games of players) {
    for (const game of games) {
      if (game) slowest[game.position] = Math.max(game.ms, slowest[game.position] ?? 0);
    }
  }
  return ({ position, ms }: Timed) => (ms >= 0 ? ms : (slowest[position] ?? 0) + 100);
}
