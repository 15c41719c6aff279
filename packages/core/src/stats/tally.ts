import type { GameStatus } from "../game";

/** All that stats need of a game with at least one guess. */
export interface Result {
  readonly status: GameStatus;
  readonly turns: number;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** Wins by number of guesses, with every number from the fewest possible to the limit present. */
  readonly distribution: Readonly<Record<string, number>>;
}

/** Counts finished games. A win beyond `maxGuesses`, from a laxer version, keeps its bar. */
export function tally(results: readonly Result[], maxGuesses: number, boards = 1): Tally {
  const wins = results.filter((result) => result.status === "won");
  const longest = wins.reduce((most, win) => Math.max(most, win.turns), maxGuesses);
  const distribution: Record<string, number> = {};
  for (let turns = boards; turns <= longest; turns++) distribution[turns] = 0;
  for (const { turns } of wins) distribution[turns] = (distribution[turns] ?? 0) + 1;
  const played = results.filter((result) => result.status !== "playing").length;
  return { played, won: wins.length, distribution };
}

/** The mean number of guesses in games won, or null with no win. */
export function meanGuesses({ won, distribution }: Tally): number | null {
  if (won === 0) return null;
  return Object.entries(distribution).reduce((sum, [turns, n]) => sum + Number(turns) * n, 0) / won;
}
