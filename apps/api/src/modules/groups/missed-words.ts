import type { Sender } from "../../platform/context";
import type { Platform } from "../../platform/platform";
import { type Caller, openOwnGroup } from "./access";
import {
  infoOf,
  type ListedWord,
  ownersResults,
  type Period,
  parseResults,
  type Result,
} from "./results";

/** The rest are in the export. */
const MOST_WORDS = 200;

/** Numbers in order too, for a class whose nicknames begin with a seat number. */
const byName = new Intl.Collator("ja", { numeric: true }).compare;

const namesIn = (games: readonly Result[]) =>
  [...new Set(games.map((game) => game.nickname))].sort(byName);

const listedWord = ({ listId, version, answer }: Result): ListedWord | null =>
  answer === null ? null : [listId, version, answer];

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
export async function missedWords(platform: Platform, by: Caller & Sender, days: Period) {
  const { games } = await ownersResults(platform, await openOwnGroup(platform, by), days);
  const { hardest, ...counts } = await platform.pool.run("rankMissedWords", games, { by });
  const words = [];
  for (const { listed, ...row } of hardest) {
    words.push({ ...row, word: listed && (await infoOf(platform, listed)) });
  }
  return { ...counts, words };
}

/** Runs in a worker thread. */
export function rankMissedWords(pages: readonly string[]) {
  const results = parseResults(pages);
  const byWord = new Map<string, [Result, ...Result[]]>();
  for (const result of results) {
    // A hidden word goes by its date, or its place here would tell that two dates share it.
    const key = result.answer ?? result.day ?? "";
    const games = byWord.get(key);
    if (games) games.push(result);
    else byWord.set(key, [result]);
  }
  const words = [...byWord].map(([key, games]) => ({
    key,
    listed: listedWord(games[0]),
    language: games[0].language,
    /** The last date on which it was the puzzle, if it has been one. */
    day: games.reduce((last, { day }) => (day && day > last ? day : last), "") || null,
    ...summarise(games),
  }));
  return {
    games: results.length,
    wordCount: words.length,
    hardest: words.sort(hardestFirst).slice(0, MOST_WORDS),
  };
}
