import type { Day } from "@itsumoji/core/calendar";
import { usualGuesses } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import { byFinish } from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { isOwnList, type OpenGroup } from "./access";
import { judgeOn } from "./ranking";
import { type MemberGame, puzzleGames } from "./sql";
import { type Term, termsWithin } from "./terms";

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
  const listId = list.id;
  // A teacher's list is played nowhere else, so a game that was begun late is still the class's.
  const startedBefore = isOwnList(list) && !group.archivedAt ? null : until;
  const [puzzles, games] = await Promise.all([
    db.puzzle.findMany({
      where: { listId, day: { gte: first, lte: last } },
      select: { day: true, number: true, answer: true, void: true, version: true },
    }),
    puzzleGames(db, { groupId: group.id, listId, first, last, joinedBy: until, startedBefore }),
  ]);
  const versions = await db.listVersion.findMany({
    where: { listId, version: { in: puzzles.map(({ version }) => version) } },
    select: { version: true, maxGuesses: true },
  });
  const hasHints = givesHints(list.language);

  return puzzles.map((stored) => {
    const limit = versions.find(({ version }) => version === stored.version)?.maxGuesses;
    const maxGuesses = limit ?? usualGuesses(stored.answer.length);
    const puzzle = { ...stored, list, maxGuesses };
    const judge = judgeOn(puzzle, group.timeZone);
    const results = firstGames(games.filter((game) => game.day === puzzle.day)).map((game) => {
      const { id, playerId, status, turns, hard, assisted } = game;
      // A teacher can look up the answers of their own list.
      const standing = judge(game.isTeacher && isOwnList(list) ? { ...game, spoiled: true } : game);
      const classic = hasHints && !game.hints;
      const result = { status, turns, hard, classic, assisted, ...standing };
      return [playerId, { id, result }] as const;
    });
    return { ...puzzle, games: new Map(results) };
  });
}
