import type { Platform } from "../../platform/platform";
import type { OwnGame } from "./games";

/**
 * Appends a game's last guess if the row is still as it was read, which is all the locking that a
 * guess needs. Undefined if the row has changed.
 */
export async function appendGuess({ sql }: Platform, own: OwnGame, late: boolean, now: Date) {
  const { game, status } = own;
  const turn = game.guesses.length;
  const [stored] = await sql<{ counts: boolean | null }>`
    UPDATE "Game" SET
      guesses = array_append(guesses, ${game.guesses.at(-1)}), turns = ${turn},
      status = ${status}::"GameStatus", late = ${late},
      "startedAt" = coalesce("startedAt", ${now}), "finishedAt" = ${status === "playing" ? null : now}
    WHERE id = ${game.id} AND "playerId" = ${game.playerId} AND turns = ${turn - 1}
      AND status = 'playing' AND hard = ${game.hard} AND hints = ${game.hints}
    RETURNING counts`;
  return stored;
}
