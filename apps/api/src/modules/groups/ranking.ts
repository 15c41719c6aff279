import { addDays, type Day, earliestToday, startOfDay } from "@itsumoji/core/calendar";
import type { GameKind, GameStatus } from "@itsumoji/core/game";

export interface RankedPuzzle {
  readonly day: Day;
  readonly maxGuesses: number;
  readonly void: boolean;
}

export interface RankedGame {
  readonly kind: GameKind;
  readonly status: GameStatus;
  readonly turns: number;
  readonly assisted: boolean;
  /** The player could have known the answer. */
  readonly spoiled: boolean;
  /** The time of the first guess. */
  readonly startedAt: Date;
}

/** Why a game is shown but earns no place. */
type Unranked = "void" | "spoiled" | "assisted" | "other-day";

export interface Standing {
  readonly unranked: Unranked | null;
  /** Null until the game is over, and for one that is unranked. */
  readonly points: number | null;
}

/** Judges the games of one puzzle. A win earns a point, and one more for each guess to spare. */
export function judgeOn(puzzle: RankedPuzzle, timeZone: string): (game: RankedGame) => Standing {
  const opens = startOfDay(timeZone, puzzle.day).getTime();
  const closes = startOfDay(timeZone, addDays(puzzle.day, 1)).getTime();

  function whyUnranked(game: RankedGame): Unranked | null {
    if (puzzle.void) return "void";
    if (game.spoiled) return "spoiled";
    if (game.assisted) return "assisted";
    // A daily is opened on its player's own date, wherever they are. Its first guess may have
    // waited offline, so it has until that date is over everywhere.
    if (game.kind === "daily" && earliestToday(game.startedAt) <= puzzle.day) return null;
    const started = game.startedAt.getTime();
    return started >= opens && started < closes ? null : "other-day";
  }

  return (game) => {
    const unranked = whyUnranked(game);
    if (unranked || game.status === "playing") return { unranked, points: null };
    return { unranked, points: game.status === "won" ? puzzle.maxGuesses + 1 - game.turns : 0 };
  };
}

/** Null where no game ranks. */
export function totalPoints(standings: readonly (Standing | null)[]): number | null {
  const earned = standings.flatMap((standing) => standing?.points ?? []);
  return earned.length > 0 ? earned.reduce((sum, points) => sum + points) : null;
}

type Scored = Pick<Standing, "points">;

export const byPoints = (a: Scored, b: Scored) => (b.points ?? -1) - (a.points ?? -1);

/** Best first. Equals share a rank (1, 1, 3), and nobody ranks without a point. */
export function ranked<T extends Scored>(entries: readonly T[], compare: (a: T, b: T) => number) {
  const sorted = entries.toSorted(compare);
  let rank = 0;
  return sorted.map((entry, i) => {
    const above = sorted[i - 1];
    if (!above || compare(above, entry) !== 0) rank = i + 1;
    return { ...entry, rank: entry.points ? rank : null };
  });
}

export const rankByPoints = <T extends Scored>(entries: readonly T[]) => ranked(entries, byPoints);
