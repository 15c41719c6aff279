import { randomUUID } from "node:crypto";
import type { Day } from "@itsumoji/core/calendar";
import type { Outcome } from "@itsumoji/core/stats";
import type { Game } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";

type Unread = "turns" | "late" | "spoiled" | "position" | "createdAt" | "startedAt" | "finishedAt";

/** A game, with what its board and its signals need from other tables. */
export interface StoredGame extends Omit<Game, Unread> {
  readonly listName: string;
  /** Of its list. */
  readonly newestVersion: number;
  readonly firstDay: Day;
  readonly timeZone: string | null;
  readonly void: boolean;
  /** The groups that show it: its round's, or those of its player that play its list. */
  readonly groupIds: readonly string[];
  /** Of its challenge. */
  readonly makerId: string | null;
}

/** Every guess makes this read, and Prisma takes longer to build it than the database to answer. */
export const readGames = (db: Tx, ids: string[]) => db.$queryRaw<StoredGame[]>`
  SELECT g.id, g."playerId", g.kind::text, g."listId", g.version, g.day, g."challengeId", g."roundId",
    g.answer, g."otherAnswers", g.hard, g.hints, g.guesses, g.assisted, g.counts, g.status::text,
    g."maxGuesses", g."closesAt", l.name AS "listName", l.version AS "newestVersion", l."firstDay",
    p."timeZone", CASE g.kind WHEN 'fourDaily' THEN z."fourVoid" ELSE z.void END IS TRUE AS void,
    (SELECT "makerId" FROM "Challenge" WHERE id = g."challengeId"),
    CASE WHEN g."roundId" IS NOT NULL THEN ARRAY(SELECT "groupId" FROM "Round" WHERE id = g."roundId")
      ELSE ARRAY(SELECT c.id FROM "Member" m JOIN "Group" c ON c.id = m."groupId"
        WHERE m."playerId" = p.id AND c."listId" = l.id) END AS "groupIds"
  FROM "Game" g JOIN "List" l ON l.id = g."listId" JOIN "Player" p ON p.id = g."playerId"
  LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
  WHERE g.id = ANY(${ids})`;

interface Guessed {
  readonly game: StoredGame;
  readonly status: Outcome;
}

/**
 * Appends a game's last guess if the row is still as it was read, which is all the locking that a
 * guess needs. Undefined if the row has changed.
 */
export async function appendGuess({ db }: Platform, own: Guessed, late: boolean, now: Date) {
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

type Needed = "playerId" | "listId" | "version" | "answer" | "hard" | "hints" | "createdAt";

export interface NewGame extends Pick<Game, Needed>, Partial<Omit<Game, Needed>> {
  /** Its player has been given more time than the rest of the round. */
  readonly isExtended?: boolean;
}

/** A version 7 UUID. It begins with the time, so new games gather at one end of the index. */
function newGameId(): string {
  const time = Date.now().toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}

/**
 * Begins games. Gives each one's id, unless its player already has that puzzle or its round has
 * closed that word. The foreign key would lock a player only after the insert, and so deadlock with
 * a merge. The lock on a round holds back its closing.
 */
export async function insertGames({ db }: Platform, kind: Game["kind"], setups: NewGame[]) {
  const games = setups.map((setup) => ({ ...setup, id: newGameId() }));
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
  const ids = new Set(made.map(({ id }) => id));
  return games.map(({ id }) => (ids.has(id) ? id : undefined));
}
