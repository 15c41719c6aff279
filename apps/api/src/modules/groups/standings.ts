import { addDays, type Day, dayRange, weekStart } from "@itsumoji/core/calendar";
import { markGuess } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { puzzleOn } from "../schedule";
import { type Caller, type OpenGroup, openGroup } from "./access";
import { firstShownDay, membersOf } from "./groups";
import { playedPuzzles } from "./member-games";
import { rankByPoints, totalPoints } from "./ranking";

function shownDay(group: OpenGroup, day = group.today): Day {
  if (day > group.today) refuse("BAD_REQUEST", "future-day", { today: group.today });
  const firstDay = firstShownDay(group);
  return day >= firstDay ? day : refuse("NOT_FOUND", "no-such-puzzle", { firstDay });
}

/** How the members did on one date. The letters are there only for one who has finished it. */
export async function dayBoard(platform: Platform, caller: Caller, asked?: Day) {
  const group = await openGroup(platform, caller);
  const day = shownDay(group, asked);
  if (!group.list.retiredAt) await puzzleOn(platform, group.listId, day);
  const [members, [puzzle]] = await Promise.all([
    membersOf(platform, group),
    playedPuzzles(platform, group, day, day),
  ]);
  if (!puzzle) refuse("NOT_FOUND", "no-such-puzzle");

  const stored = await platform.db.game.findMany({
    where: { id: { in: [...puzzle.games.values()].map((game) => game.id) } },
    select: { id: true, guesses: true },
  });
  const guessesOf = new Map(stored.map(({ id, guesses }) => [id, guesses]));
  const own = puzzle.games.get(group.viewerId)?.result;
  // A void puzzle's word is blocked, and is shown to nobody.
  const revealed = own !== undefined && own.status !== "playing" && !puzzle.void;

  const games = members.flatMap(({ playerId, shown }) => {
    const game = puzzle.games.get(playerId);
    if (!game) return [];
    // A guess made since the first query waits for the next fetch, with the status it brings.
    const rows = (guessesOf.get(game.id) ?? []).slice(0, game.result.turns).map((word) => ({
      word: revealed ? word : "",
      marks: markGuess(word, puzzle.answer),
    }));
    return { member: shown, ...game.result, rows };
  });
  return {
    day,
    number: puzzle.number,
    maxGuesses: puzzle.maxGuesses,
    void: puzzle.void,
    revealed,
    games: rankByPoints(games),
    absent: members.filter(({ playerId }) => !puzzle.games.has(playerId)).map((it) => it.shown),
  };
}

/** The table of the week, Monday to Sunday, that holds a date. It has no letters for anyone. */
export async function weekTable(platform: Platform, caller: Caller, asked?: Day) {
  const group = await openGroup(platform, caller);
  const monday = weekStart(shownDay(group, asked));
  const days = dayRange(monday, addDays(monday, 6));
  const last = days.findLast((day) => day <= group.today) ?? monday;
  const [members, puzzles] = await Promise.all([
    membersOf(platform, group),
    playedPuzzles(platform, group, monday, last),
  ]);
  const played = days.map((day) => puzzles.find((puzzle) => puzzle.day === day)?.games);
  const rows = members.map(({ playerId, shown }) => {
    const results = played.map((games) => games?.get(playerId)?.result ?? null);
    return { member: shown, results, points: totalPoints(results) };
  });
  return { days, rows: rankByPoints(rows) };
}
