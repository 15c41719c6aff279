import type { Day } from "@itsumoji/core/calendar";
import { gameStatus, puzzleShape, type Row, type Rules, replay } from "@itsumoji/core/game";
import { type Outcome, outcomeOf } from "@itsumoji/core/stats";
import { z } from "zod";
import type { Game } from "../../generated/client";
import { lookUp } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion, type Version } from "../lists";
import { notifyPlayer, requirePlayer } from "../players";

/** A game's id as an input. */
export const gameId = z.string().min(1).max(64);

/** A game, with what its board needs from other tables. */
export interface StoredGame
  extends Pick<
    Game,
    | "id"
    | "playerId"
    | "kind"
    | "listId"
    | "version"
    | "day"
    | "challengeId"
    | "answer"
    | "hard"
    | "hints"
    | "guesses"
    | "assisted"
    | "counts"
    | "status"
    | "maxGuesses"
    | "closesAt"
  > {
  readonly listName: string;
  readonly firstDay: Day;
  readonly timeZone: string | null;
  readonly void: boolean;
  /** In a round, the player who watches its games. */
  readonly hostId: string | null;
}

/** A game replayed. It holds the answer, so it is never sent as it is. */
export interface OwnGame {
  readonly game: StoredGame;
  readonly words: Version;
  readonly rules: Rules;
  readonly rows: Row[];
  readonly status: Outcome;
}

export function replayGame(game: StoredGame, words: Version): OwnGame {
  // A date with every answer blocked has no word.
  const shape = puzzleShape(words, game.answer.length || (words.lengths[0] ?? 0));
  const maxGuesses = game.maxGuesses ?? shape.maxGuesses;
  const rules = { ...shape, maxGuesses, hard: game.hard, hints: game.hints };
  const rows = replay(rules, game.answer, game.guesses);
  // A round can close a game that has guesses to spare.
  const status = game.status === "lost" ? "lost" : gameStatus(rules, rows);
  return { game, words, rules, rows, status: outcomeOf(status, game.void) };
}

// Prisma would send a query for each relation, and this runs for every guess.
const storedGames = perPlatform(({ sql }) =>
  lookUp(
    (ids) => sql<StoredGame>`
      SELECT g.id, g."playerId", g.kind::text, g."listId", g.version, g.day, g."challengeId",
        g.answer, g.hard, g.hints, g.guesses, g.assisted, g.counts, g.status::text, g."maxGuesses",
        g."closesAt", l.name AS "listName", l."firstDay", p."timeZone", coalesce(z.void, false) AS void,
        CASE WHEN g."roundId" IS NOT NULL THEN (
          SELECT "ownerId" FROM "Round" r JOIN "Group" ON "Group".id = r."groupId" WHERE r.id = g."roundId"
        ) END AS "hostId"
      FROM "Game" g
      JOIN "List" l ON l.id = g."listId"
      JOIN "Player" p ON p.id = g."playerId"
      LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
      WHERE g.id = ANY(${ids})`,
    (game) => game.id,
  ),
);

/** Another player's game is refused as if it did not exist. */
export async function findOwnGame(
  platform: Platform,
  playerId: string,
  id: string,
): Promise<OwnGame> {
  const game = await storedGames(platform)(id);
  if (game?.playerId !== playerId) refuse("NOT_FOUND", "no-such-game");
  if (game.status === "playing" && game.closesAt && game.closesAt <= platform.clock.now()) {
    // Stored before its answer is shown, so that no guess can follow.
    await platform.sql`
      UPDATE "Game" SET status = 'lost', "finishedAt" = "closesAt" WHERE id = ${id} AND status = 'playing'`;
    if (game.hostId) notifyPlayer(platform, game.hostId, "rounds");
    return findOwnGame(platform, playerId, id);
  }
  return replayGame(game, await loadVersion(platform, game.listId, game.version));
}

/** Records that help was taken, which unranks a game. A finished game stays as it is. */
export async function markAssisted(platform: Platform, playerId: string, id: string) {
  const { count } = await platform.db.game.updateMany({
    where: { id, playerId, status: "playing", assisted: false },
    data: { assisted: true },
  });
  if (count > 0) notifyPlayer(platform, playerId, "games");
  else await requirePlayer(platform, playerId);
}
