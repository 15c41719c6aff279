import type { Day } from "@itsumoji/core/calendar";
import { usualGuesses } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { byFinish } from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { isClass, type OpenGroup } from "./access";
import { judgeOn, type RankedGame, type RankedPuzzle } from "./ranking";
import { type Term, termsWithin } from "./terms";

interface StoredPuzzle extends Omit<RankedPuzzle, "maxGuesses"> {
  readonly maxGuesses: number | null;
  readonly number: number;
  readonly answer: string;
}

interface MemberGame extends RankedGame {
  readonly id: string;
  readonly playerId: string;
  readonly day: Day;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly finishedAt: Date | null;
}

/** Each member's one game of a puzzle. After a merge there may be two, and the first to end stands. */
function firstGames(games: readonly MemberGame[]): MemberGame[] {
  const byPlayer = new Map<string, MemberGame>();
  for (const game of games) {
    const other = byPlayer.get(game.playerId);
    if (!other || byFinish(game, other) < 0) byPlayer.set(game.playerId, game);
  }
  return [...byPlayer.values()];
}

/**
 * The group's puzzles from one date to another, each with its members' games by player. An archive
 * game is among them, since a member who is a day ahead plays the group's today from the archive.
 */
export async function playedPuzzles(
  platform: Platform,
  group: OpenGroup,
  terms: readonly Term[],
  first: Day,
  last: Day,
) {
  const within = termsWithin(terms, first, last);
  return (await Promise.all(within.map((term) => puzzlesOfTerm(platform, group, term)))).flat();
}

async function puzzlesOfTerm({ db }: Platform, group: OpenGroup, term: Term) {
  const { list, first, last, until } = term;
  const [puzzles, games] = await Promise.all([
    db.$queryRaw<StoredPuzzle[]>`
      SELECT z.day, z.number, z.answer, z.void, v."maxGuesses"
      FROM "Puzzle" z JOIN "ListVersion" v USING ("listId", version)
      WHERE z."listId" = ${list.id} AND z.day BETWEEN ${first} AND ${last}`,
    db.$queryRaw<MemberGame[]>`
      SELECT g.id, g."playerId", g.kind::text, g.day, g.status::text, g.turns, g.hard, g.hints,
        g.assisted, g.spoiled, g."startedAt", g."finishedAt"
      FROM "Member" m JOIN "Game" g USING ("playerId")
      WHERE m."groupId" = ${group.id} AND g."listId" = ${list.id}
        AND m."joinedAt" <= coalesce(${until}::timestamp, 'infinity')
        AND g."startedAt" < coalesce(${isClass(term) ? null : until}::timestamp, 'infinity')
        AND g.kind IN ('daily', 'archive') AND g.day BETWEEN ${first} AND ${last} AND g.turns > 0`,
  ]);
  const hasHints = givesHints(list.language);
  // A teacher can look up the class's answers.
  const teacherId = isClass(term) ? group.ownerId : null;

  return puzzles.map((stored) => {
    const maxGuesses = stored.maxGuesses ?? usualGuesses(stored.answer.length);
    const puzzle = { ...stored, list, maxGuesses };
    const judge = judgeOn(puzzle, group.timeZone);
    const results = firstGames(games.filter((game) => game.day === puzzle.day)).map((game) => {
      const { id, playerId, status, turns, hard, assisted } = game;
      const standing = judge(playerId === teacherId ? { ...game, spoiled: true } : game);
      const classic = hasHints && !game.hints;
      const result = { status, turns, hard, classic, assisted, ...standing };
      return [playerId, { id, result }] as const;
    });
    return { ...puzzle, games: new Map(results) };
  });
}
