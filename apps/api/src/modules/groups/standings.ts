import { addDays, type Day, dayRange, weekStart } from "@itsumoji/core/calendar";
import { markGuess } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { puzzleOn } from "../lists";
import type { OpenGroup } from "./access";
import { membersOf } from "./groups";
import { playedPuzzles } from "./member-games";
import { byPoints, rankByPoints, totalPoints } from "./ranking";
import { firstShownDay, type Term, termsOf } from "./terms";

function shownDay(group: OpenGroup, terms: readonly Term[], day = group.today): Day {
  if (group.awaitsWords) refuse("NOT_FOUND", "no-words-yet");
  if (day > group.today) refuse("BAD_REQUEST", "future-day", { today: group.today });
  const firstDay = firstShownDay(terms);
  return day >= firstDay ? day : refuse("NOT_FOUND", "no-such-puzzle", { firstDay });
}

/** How the members did on one date. The letters are there only for one who has finished it. */
export async function dayBoard(platform: Platform, group: OpenGroup, asked: { day?: Day }) {
  const terms = await termsOf(platform, group);
  const day = shownDay(group, terms, asked.day);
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
    where: { id: { in: puzzles.flatMap(({ games }) => [...games.values()].map(({ id }) => id)) } },
    select: { id: true, guesses: true },
  });
  const guessesOf = new Map(stored.map(({ id, guesses }) => [id, guesses]));
  // A void puzzle's word is blocked, and is shown to nobody.
  const isRevealed = (it: typeof puzzle) =>
    (it.games.get(group.viewerId)?.result.status ?? "playing") !== "playing" && !it.void;
  // Someone who played only the date's other list is shown with that game.
  const puzzleOf = (playerId: string) =>
    [...puzzles, puzzle].findLast(({ games }) => games.has(playerId));

  const games = members.flatMap(({ playerId, shown }) => {
    const own = puzzleOf(playerId);
    const game = own?.games.get(playerId);
    if (!own || !game) return [];
    // A guess made since the first query waits for the next fetch, with the status it brings.
    const rows = (guessesOf.get(game.id) ?? []).slice(0, game.result.turns).map((word) => ({
      word: isRevealed(own) ? word : "",
      marks: markGuess(word, own.answer),
    }));
    const { id, name, language } = own.list;
    const otherList = own === puzzle ? null : { id, name, language };
    return { member: shown, ...game.result, rows, otherList };
  });
  return {
    day,
    list: { id: puzzle.list.id, name: puzzle.list.name, language: puzzle.list.language },
    number: puzzle.number,
    maxGuesses: puzzle.maxGuesses,
    void: puzzle.void,
    revealed: isRevealed(puzzle),
    games: rankByPoints(games),
    absent: members.filter(({ playerId }) => !puzzleOf(playerId)).map((it) => it.shown),
  };
}

/** The table of the week, Monday to Sunday, that holds a date. It has no letters for anyone. */
export async function weekTable(platform: Platform, group: OpenGroup, asked: { day?: Day }) {
  const terms = await termsOf(platform, group);
  const monday = weekStart(shownDay(group, terms, asked.day));
  const days = dayRange(monday, addDays(monday, 6));
  const last = days.findLast((day) => day <= group.today) ?? monday;
  const [members, puzzles] = await Promise.all([
    membersOf(platform, group),
    playedPuzzles(platform, group, terms, monday, last),
  ]);
  const played = days.map((day) => puzzles.filter((puzzle) => puzzle.day === day));
  const rows = members.map(({ playerId, shown, isTeacher }) => {
    // A date on which the list changed has two puzzles, and the better result stands.
    const results = played.map(
      (ofDay) =>
        ofDay.flatMap(({ games }) => games.get(playerId)?.result ?? []).sort(byPoints)[0] ?? null,
    );
    // A class's table is its pupils', so a teacher takes no place in it.
    return { member: shown, results, points: isTeacher ? null : totalPoints(results) };
  });
  return { days, rows: rankByPoints(rows) };
}
