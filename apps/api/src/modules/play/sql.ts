import type { Game } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import type { OwnGame } from "./games";

/**
 * Appends a game's last guess if the row is still as it was read, which is all the locking that a
 * guess needs. Undefined if the row has changed.
 */
export async function appendGuess({ db }: Platform, own: OwnGame, late: boolean, now: Date) {
  const { game, status } = own;
  const turn = game.guesses.length;
  const [stored] = await db.$queryRaw<{ counts: boolean | null }[]>`
    UPDATE "Game" SET
      guesses = array_append(guesses, ${game.guesses.at(-1)}), turns = ${turn},
      status = ${status}::"GameStatus", late = ${late},
      "startedAt" = coalesce("startedAt", ${now}), "finishedAt" = ${status === "playing" ? null : now}
    WHERE id = ${game.id} AND "playerId" = ${game.playerId} AND turns = ${turn - 1}
      AND status = 'playing' AND hard = ${game.hard} AND hints = ${game.hints}
      AND answer = ${game.answer}
    RETURNING counts`;
  return stored;
}

type Needed = "id" | "playerId" | "listId" | "version" | "answer" | "hard" | "hints" | "createdAt";
type Optional =
  "day" | "challengeId" | "roundId" | "position" | "maxGuesses" | "closesAt" | "otherAnswers";

export interface NewGame extends Pick<Game, Needed>, Partial<Pick<Game, Optional>> {
  /** Its player has been given more time than the rest of the round. */
  readonly isExtended?: boolean;
}

/**
 * Begins games, and gives the ids of those that were made: not one whose player already has that
 * puzzle, nor one whose round has closed its word. The foreign key would lock a player only after
 * the insert, and so deadlock with a merge. The lock on a round holds back its closing.
 */
export async function insertGames({ db }: Platform, kind: Game["kind"], games: NewGame[]) {
  const made = await db.$queryRaw<{ id: string }[]>`
    INSERT INTO "Game" (id, "playerId", kind, "listId", version, day, "challengeId", "roundId",
      position, answer, "maxGuesses", hard, hints, "createdAt", "closesAt", "otherAnswers")
    SELECT n.id, p.id, ${kind}, n."listId", n.version, n.day, n."challengeId", n."roundId",
      n.position, n.answer, n."maxGuesses", n.hard, n.hints, n."createdAt", n."closesAt",
      coalesce(n."otherAnswers", '{}')
    FROM json_to_recordset(${JSON.stringify(games)}) AS n (id text, "playerId" text, "listId" text,
      version int, day text, "challengeId" text, "roundId" text, position int, answer text,
      "maxGuesses" int, hard bool, hints bool, "createdAt" timestamp, "closesAt" timestamp,
      "isExtended" bool, "otherAnswers" text[])
    JOIN "Player" p ON p.id = n."playerId"
    WHERE n."roundId" IS NULL OR EXISTS (
      SELECT FROM "Round" r WHERE r.id = n."roundId" AND (r."endedAt" IS NULL OR n."isExtended")
        AND (r.mode = 'assigned' OR (r.position = n.position AND r."wordOpenedAt" IS NOT NULL))
      FOR SHARE)
    ORDER BY n."roundId", p.id
    FOR KEY SHARE OF p
    ON CONFLICT DO NOTHING RETURNING id`;
  return new Set(made.map(({ id }) => id));
}
