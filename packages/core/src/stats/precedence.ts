import type { Result } from "./tally";

export interface Attempt extends Result {
  readonly id: string;
  readonly finishedAt: Date | null;
}

const STATUS_ORDER = { won: 0, lost: 1, playing: 2 } as const;

/** Sorts games by their finish, earliest first; then by most guesses and lowest id. */
export function byFinish(a: Attempt, b: Attempt): number {
  const finish = (game: Attempt) => game.finishedAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return finish(a) - finish(b) || b.turns - a.turns || (a.id < b.id ? -1 : 1);
}

/** Sorts one player's games of one puzzle so that the game that counts is first. */
export function byPrecedence(a: Attempt, b: Attempt): number {
  return STATUS_ORDER[a.status] - STATUS_ORDER[b.status] || byFinish(a, b);
}
