import { randomUUID } from "node:crypto";
import { addDays, type Day, dayIn, isLate } from "@itsumoji/core/calendar";
import { givesHints } from "@itsumoji/core/language";
import type { Challenge, Game } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion, openList } from "../lists";
import { settleZone } from "../players";
import { puzzleOn } from "../schedule";
import { type Board, boardOf } from "./board";
import { findOwnGame, replayGame } from "./games";

interface Options {
  readonly hard?: boolean | undefined;
  readonly hints?: boolean | undefined;
}

interface Start extends Options {
  readonly list: string;
  readonly timeZone: string;
  readonly day?: Day | undefined;
}

type Setup = Pick<Game, "playerId" | "kind" | "listId" | "version" | "answer"> &
  Partial<Pick<Game, "day" | "challengeId" | "spoiled">>;

/** A version 7 UUID. It begins with the time, so new games gather at one end of the index. */
function newGameId(): string {
  const time = Date.now().toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

/** Gives the id of the game that counts: this one, or that of a request that was quicker. */
async function createGame(platform: Platform, setup: Setup, options: Options): Promise<string> {
  const { db, sql, clock } = platform;
  const { language } = await loadVersion(platform, setup.listId, setup.version);
  const hints = (options.hints ?? true) && givesHints(language);
  const { playerId, listId, kind, day = null, challengeId = null } = setup;
  // The foreign key would take this lock only after the insert, and so deadlock with a merge.
  const [made] = await sql<{ id: string }>`
    INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, "challengeId", answer,
      spoiled, hard, hints, "createdAt")
    SELECT ${newGameId()}, id, ${kind}, ${listId}, ${setup.version}, ${day}, ${challengeId},
      ${setup.answer}, ${setup.spoiled ?? false}, ${options.hard ?? false}, ${hints}, ${clock.now()}
    FROM "Player" WHERE id = ${playerId} FOR KEY SHARE
    ON CONFLICT DO NOTHING RETURNING id`;
  if (made) return made.id;
  const where = { playerId, listId, kind, day, challengeId, counts: true };
  const quicker = await db.game.findFirst({ where, select: { id: true } });
  return quicker?.id ?? refuse("UNAUTHORIZED", "no-player");
}

/** A game's board, with the options applied if it has no guess yet. */
async function resume(platform: Platform, playerId: string, id: string, options: Options) {
  const own = await findOwnGame(platform, playerId, id);
  const { game, words } = own;
  const hard = options.hard ?? game.hard;
  const hints = (options.hints ?? game.hints) && givesHints(words.language);
  if (game.guesses.length > 0 || (hard === game.hard && hints === game.hints)) {
    return boardOf(own, platform.clock.now());
  }
  const { count } = await platform.db.game.updateMany({
    where: { id, turns: 0 },
    data: { hard, hints },
  });
  const current =
    count > 0
      ? replayGame({ ...game, hard, hints }, words)
      : await findOwnGame(platform, playerId, id);
  return boardOf(current, platform.clock.now());
}

/** Resumes the player's game of a date, or starts it: a daily today, and otherwise an archive game. */
export async function startGame(platform: Platform, playerId: string, input: Start) {
  const { sql, clock } = platform;
  const listId = input.list;
  const today = dayIn(await settleZone(platform, playerId, input.timeZone), clock.now());
  const yesterday = addDays(today, -1);
  const day = input.day ?? today;
  if (day > today) refuse("BAD_REQUEST", "future-day", { today });

  const games = await sql<Pick<Game, "id" | "kind" | "day" | "turns" | "status">>`
    SELECT id, kind, day, turns, status FROM "Game"
    WHERE "playerId" = ${playerId} AND "listId" = ${listId} AND kind IN ('daily', 'archive')
      AND day IN (${day}, ${yesterday}) AND counts
    ORDER BY kind`;
  // A game that was only looked at gives way to one of the other kind: a daily once it is too old
  // to count, and an archive game when a move west makes its date today again.
  const outdated = (kind: Game["kind"]) => (kind === "daily" ? isLate(day, today) : day === today);
  const sameDay = games.filter(
    (game) => game.day === day && (game.turns > 0 || !outdated(game.kind)),
  );
  let id = (sameDay.find((game) => game.turns > 0) ?? sameDay[0])?.id;
  if (!id) {
    const { firstDay } = await openList(platform, listId, playerId);
    if (day < firstDay) refuse("NOT_FOUND", "no-such-puzzle", { firstDay });
    const [drawn] = await sql<Pick<Game, "version" | "answer" | "spoiled">>`
      SELECT version, answer, EXISTS (
        SELECT FROM "AnswerLook" WHERE "playerId" = ${playerId} AND "listId" = z."listId" AND day = z.day
      ) AS spoiled
      FROM "Puzzle" z WHERE "listId" = ${listId} AND day = ${day}`;
    const { version, answer } = drawn ?? (await puzzleOn(platform, listId, day));
    const spoiled = drawn?.spoiled ?? false;
    const kind = day === today ? "daily" : "archive";
    const setup = { playerId, kind, listId, version, day, answer, spoiled } as const;
    id = await createGame(platform, setup, input);
  }

  const unfinished = games.find(
    (game) =>
      game.day === yesterday &&
      game.kind === "daily" &&
      game.turns > 0 &&
      game.status === "playing",
  );
  const finishable =
    unfinished && (await findOwnGame(platform, playerId, unfinished.id)).status === "playing";
  return {
    ...(await resume(platform, playerId, id, input)),
    /** Yesterday, while its daily is begun and can still be finished in time for the streak. */
    unfinishedDay: finishable ? yesterday : null,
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
