import { addDays, type Day, dayIn } from "@itsumoji/core/calendar";
import { FOUR_BOARDS, isDailyKind } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import type { Challenge, Game } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { fourDailyOn, loadVersion, openList, puzzleOn } from "../lists";
import { recount, settleZone } from "../players";
import { type Board, boardOf } from "./board";
import { findOwnGame } from "./games";
import { findWithOptions, type Options } from "./options";
import { insertGames } from "./sql";

interface Start extends Options {
  readonly list: string;
  readonly timeZone: string;
  readonly day?: Day;
  readonly boards?: 1 | 4;
}

type Setup = Pick<Game, "playerId" | "kind" | "listId" | "version" | "answer"> &
  Partial<Pick<Game, "day" | "challengeId" | "otherAnswers" | "maxGuesses">>;

/** Gives the id of the game that counts: this one, or that of a request that was quicker. */
async function createGame(platform: Platform, setup: Setup, options: Options): Promise<string> {
  const { db, clock } = platform;
  const { language } = await loadVersion(platform, setup.listId, setup.version);
  const hints = (options.hints ?? true) && givesHints(language);
  const { playerId, listId, kind, day = null, challengeId = null } = setup;
  const hard = options.hard ?? false;
  const game = { ...setup, hard, hints, createdAt: clock.now() };
  const [made] = await insertGames(platform, kind, [game]);
  if (made) return made;
  const where = { playerId, listId, kind, day, challengeId, counts: true };
  const quicker = await db.game.findFirst({ where, select: { id: true } });
  return quicker?.id ?? refuse("UNAUTHORIZED", "no-player");
}

async function beginPuzzle(
  platform: Platform,
  puzzle: Pick<Setup, "playerId" | "kind" | "listId"> & { readonly day: Day },
  options: Options,
): Promise<string> {
  const { playerId, listId, day } = puzzle;
  const list = await openList(platform, listId, playerId);
  const { firstDay } = list;
  if (day < firstDay) refuse("NOT_FOUND", "no-such-puzzle", { firstDay });
  if (puzzle.kind === "fourDaily") {
    const { version, answers } = await fourDailyOn(platform, list, day);
    const [answer = "", ...otherAnswers] = answers;
    const setup = { ...puzzle, version, answer, otherAnswers, maxGuesses: FOUR_BOARDS.maxGuesses };
    return createGame(platform, setup, { ...options, hard: false });
  }
  const drawn = await platform.db.puzzle.findUnique({
    where: { listId_day: { listId, day } },
    select: { version: true, answer: true, looks: { where: { playerId } } },
  });
  const { version, answer } = drawn ?? (await puzzleOn(platform, listId, day));
  const id = await createGame(platform, { ...puzzle, version, answer }, options);
  if (drawn?.looks.length) await platform.db.$transaction((tx) => recount(tx, playerId));
  return id;
}

async function resume(platform: Platform, playerId: string, id: string, options: Options) {
  return boardOf(await findWithOptions(platform, playerId, id, options), platform.clock.now());
}

/**
 * Resumes the player's game of a date, or starts it: a daily today, and otherwise an archive game.
 * Four boards has no archive. A later date stays open to a player who reached it in another zone.
 */
export async function startGame(platform: Platform, playerId: string, input: Start) {
  const { db, clock } = platform;
  const listId = input.list;
  const zone = await settleZone(platform, playerId, input.timeZone);
  const [today, deviceDay] = [dayIn(zone, clock.now()), dayIn(input.timeZone, clock.now())];
  const yesterday = addDays(today, -1);
  const daily = input.boards === FOUR_BOARDS.boards ? "fourDaily" : "daily";

  const games = await db.game.findMany({
    where: {
      playerId,
      listId,
      kind: daily === "daily" ? { in: ["daily", "archive"] } : daily,
      OR: [{ day: input.day ?? today }, { day: { gte: yesterday } }],
      counts: true,
    },
    select: { id: true, kind: true, day: true, turns: true, status: true },
    orderBy: [{ kind: "asc" }, { day: "asc" }],
  });
  const isReached = (date: Day) => games.some((it) => it.day === date && it.kind === daily);
  const day = input.day ?? (deviceDay > today && isReached(deviceDay) ? deviceDay : today);
  if (day > today && !isReached(day)) refuse("BAD_REQUEST", "future-day", { today });

  // A game that was only looked at gives way to one of the other kind: a daily once its date has
  // passed, and an archive game when a move west makes its date today again.
  const kind = day >= today ? daily : "archive";
  const sameDay = games.filter((game) => game.day === day);
  const found = sameDay.find((game) => game.turns > 0) ?? sameDay.find((it) => it.kind === kind);
  if (!found && kind === "archive" && daily !== "daily") refuse("NOT_FOUND", "no-such-puzzle");
  const id = found?.id ?? (await beginPuzzle(platform, { playerId, kind, listId, day }, input));

  const unfinished = games.find(
    (game) =>
      (game.day === yesterday || (game.day !== day && (game.day ?? "") > today)) &&
      isDailyKind(game.kind) &&
      game.turns > 0 &&
      game.status === "playing" &&
      !games.some((other) => other.day === game.day && other.status !== "playing"),
  );
  const finishable =
    unfinished && (await findOwnGame(platform, playerId, unfinished.id)).status === "playing";
  return {
    ...(await resume(platform, playerId, id, input)),
    /** Yesterday, or a date begun in a zone further east, while its daily can still be finished. */
    unfinishedDay: finishable ? unfinished.day : null,
    /** The player's zone, where that has given another date than the device's. */
    heldZone: input.day === undefined && day !== deviceDay ? zone : null,
  };
}

/** Resumes or starts the player's one game of a challenge. Having its link is access enough. */
export async function startChallengeGame(
  platform: Platform,
  playerId: string,
  challenge: Pick<Challenge, "id" | "listId" | "version" | "answer">,
  options: Options = {},
): Promise<Board> {
  const { id: challengeId, listId, version, answer } = challenge;
  const setup = { playerId, kind: "challenge", challengeId, listId, version, answer } as const;
  return resume(platform, playerId, await createGame(platform, setup, options), options);
}
