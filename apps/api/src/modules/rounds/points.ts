import { GUESS_LIMITS } from "@itsumoji/core/game";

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

interface Score {
  readonly points: number;
  /** Spent on the words that were solved. */
  readonly ms: number;
}

const byScore = (a: Score, b: Score) => b.points - a.points || a.ms - b.ms;

/** Best first. Equal points in equal time share a rank, and nobody ranks with nothing solved. */
export function rankByScore<T extends Score>(entries: readonly T[]) {
  const sorted = entries.toSorted(byScore);
  let rank = 0;
  return sorted.map((entry, i) => {
    const above = sorted[i - 1];
    if (!above || byScore(above, entry) !== 0) rank = i + 1;
    return { ...entry, rank: entry.points > 0 ? rank : null };
  });
}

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
