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

function byPrecedence(a: Attempt, b: Attempt): number {
  return STATUS_ORDER[a.status] - STATUS_ORDER[b.status] || byFinish(a, b);
}

export interface Verdict {
  /** This is the one game of its puzzle that is in the player's figures. */
  readonly counts: boolean;
  /** Its player could have known the answer, so it never ranks. */
  readonly spoiled: boolean;
}

/** A game with its last verdict. During a merge, the games of a puzzle have two players. */
export interface JudgedAttempt extends Attempt, Verdict {
  readonly playerId: string;
}

/**
 * Judges one person's games of one puzzle. A win counts before a loss, and a loss before an
 * unfinished game; but once a player's game that counts is over, no spare of theirs can take its
 * place. All but the first to finish are spoiled.
 *
 * @param lookers The players who have looked the answer up. That spoils every game but one that
 * they had finished by then.
 */
export function judgeAttempts<T extends JudgedAttempt>(
  games: readonly T[],
  lookers: readonly string[],
): Map<T, Verdict> {
  const isSettled = (playerId: string) =>
    games.some((game) => game.playerId === playerId && game.counts && game.status !== "playing");
  const [counting] = games
    .filter((game) => game.counts || !isSettled(game.playerId))
    .sort(byPrecedence);
  const [first] = games.toSorted(byFinish);
  const isSpoiled = (game: T) =>
    (game !== first && first?.status !== "playing") ||
    lookers.some((id) => id !== game.playerId || game.status === "playing" || game.spoiled);
  return new Map(
    games.map((game) => [game, { counts: game === counting, spoiled: isSpoiled(game) }]),
  );
}
