import { addDays, type Day, dayRange, weekStart } from "@itsumoji/core/calendar";
import { markGuess } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { puzzleOn } from "../schedule";
import { type Caller, type OpenGroup, openGroup } from "./access";
import { membersOf } from "./groups";
import { playedPuzzles } from "./member-games";
import { byPoints, rankByPoints, totalPoints } from "./ranking";
import { firstShownDay, type Term, termsOf } from "./terms";

function shownDay(group: OpenGroup, terms: readonly Term[], day = group.today): Day {
  if (day > group.today) refuse("BAD_REQUEST", "future-day", { today: group.today });
  const firstDay = firstShownDay(terms);
  return day >= firstDay ? day : refuse("NOT_FOUND", "no-such-puzzle", { firstDay });
}

/** How the members did on one date. The letters are there only for one who has finished it. */
export async function dayBoard(platform: Platform, caller: Caller, asked?: Day) {
  const group = await openGroup(platform, caller);
  const terms = await termsOf(platform, group);
  const day = shownDay(group, terms, asked);
  if (!group.list.retiredAt && day >= group.list.firstDay)
    await puzzleOn(platform, group.listId, day);
  const [members, puzzles] = await Promise.all([
    membersOf(platform, group),
    playedPuzzles(platform, group, terms, day, day),
  ]);
  // Of a date on which the list changed, today shows the new puzzle, and later the last one played.
  const played = day < group.today ? puzzles.findLast(({ games }) => games.size > 0) : undefined;
  const puzzle = played ?? puzzles.at(-1);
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
    list: { id: puzzle.list.id, name: puzzle.list.name, language: puzzle.list.language },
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
  const terms = await termsOf(platform, group);
  const monday = weekStart(shownDay(group, terms, asked));
  const days = dayRange(monday, addDays(monday, 6));
  const last = days.findLast((day) => day <= group.today) ?? monday;
  const [members, puzzles] = await Promise.all([
    membersOf(platform, group),
    playedPuzzles(platform, group, terms, monday, last),
  ]);
  const played = days.map((day) => puzzles.filter((puzzle) => puzzle.day === day));
  const rows = members.map(({ playerId, shown }) => {
    // A date on which the list changed has two puzzles, and the better result stands.
    const results = played.map(
      (ofDay) =>
        ofDay.flatMap(({ games }) => games.get(playerId)?.result ?? []).sort(byPoints)[0] ?? null,
    );
    return { member: shown, results, points: totalPoints(results) };
  });
  return { days, rows: rankByPoints(rows) };
}
