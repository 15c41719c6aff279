import type { Platform } from "../../platform/platform";
import { type Caller, openOwnGroup } from "./access";
import { ownersResults, type Period, type Result } from "./results";

/** The rest are in the export. */
const MOST_WORDS = 200;

/** Numbers in order too, for a class whose nicknames begin with a seat number. */
const byName = new Intl.Collator("ja", { numeric: true }).compare;

const namesIn = (games: readonly Result[]) =>
  [...new Set(games.map((game) => game.nickname))].sort(byName);

function summarise(games: readonly Result[]) {
  const won = games.filter((game) => game.status === "won");
  const solvers = new Set(namesIn(won));
  const missedBy = namesIn(games.filter((game) => game.status === "lost"));
  const settled = new Set([...solvers, ...missedBy]);
  return {
    players: namesIn(games).length,
    /** Those who ran out of guesses on it at least once. */
    missedBy,
    /** Those who began it and have never come to an end. */
    unfinishedBy: namesIn(games).filter((name) => !settled.has(name)),
    meanGuesses: won.length ? won.reduce((sum, game) => sum + game.turns, 0) / won.length : null,
  };
}

type Summary = ReturnType<typeof summarise>;

const hardestFirst = (a: Summary, b: Summary) =>
  b.missedBy.length - a.missedBy.length ||
  b.unfinishedBy.length - a.unfinishedBy.length ||
  (b.meanGuesses ?? 0) - (a.meanGuesses ?? 0);

/** The words that a group has met, with the one that most members missed first. */
export async function missedWords(platform: Platform, caller: Caller, days: Period) {
  const group = await openOwnGroup(platform, caller);
  const results = await ownersResults(platform, group, days);
  const byWord = new Map<string, [Result, ...Result[]]>();
  for (const result of results) {
    // A hidden word goes by its date, or its place here would tell that two dates share it.
    const key = result.answer?.word ?? result.day ?? "";
    const games = byWord.get(key);
    if (games) games.push(result);
    else byWord.set(key, [result]);
  }
  const words = [...byWord].map(([key, games]) => ({
    key,
    word: games[0].answer,
    language: games[0].language,
    /** The last date on which it was the puzzle, if it has been one. */
    day: games.reduce((last, { day }) => (day && day > last ? day : last), "") || null,
    ...summarise(games),
  }));
  return {
    games: results.length,
    wordCount: words.length,
    words: words.sort(hardestFirst).slice(0, MOST_WORDS),
  };
}
