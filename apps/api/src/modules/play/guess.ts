import { isLate } from "@itsumoji/core/calendar";
import { refuseGuess } from "@itsumoji/core/game";
import { languages } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { countRefusedGuess } from "../feedback";
import { notifyPlayer, recount, todayOf } from "../players";
import { type Board, boardOf } from "./board";
import { findOwnGame, type OwnGame, replayGame } from "./games";

interface Guess {
  readonly gameId: string;
  /** Counts from 1. */
  readonly turn: number;
  readonly word: string;
}

/**
 * Writes the game's last guess if the row is still as it was read, which is all the locking that
 * a guess needs. Undefined if it has changed.
 */
async function storeGuess({ sql }: Platform, { game, status }: OwnGame, now: Date) {
  const turn = game.guesses.length;
  const over = status !== "playing";
  const late = over && game.kind === "daily" && isLate(game.day ?? "", todayOf(game, now));
  const [stored] = await sql<{ counts: boolean | null }>`
    UPDATE "Game" SET
      guesses = array_append(guesses, ${game.guesses.at(-1)}), turns = ${turn},
      status = ${status}::"GameStatus", late = ${late},
      "startedAt" = coalesce("startedAt", ${now}), "finishedAt" = ${over ? now : null}
    WHERE id = ${game.id} AND "playerId" = ${game.playerId} AND turns = ${turn - 1}
      AND hard = ${game.hard} AND hints = ${game.hints}
    RETURNING counts`;
  return stored;
}

/** What follows a stored guess. It is safe to repeat. */
async function settle(platform: Platform, playerId: string, counts: boolean | null) {
  // A merge's spare game, still open on some device, may have overtaken the one that counted.
  if (counts === null) await platform.db.$transaction((tx) => recount(tx, playerId));
  notifyPlayer(platform, playerId, "games");
}

/** Scores a guess. Sending the same one again changes nothing, so a client may always retry. */
export async function guess(platform: Platform, playerId: string, input: Guess): Promise<Board> {
  const before = await findOwnGame(platform, playerId, input.gameId);
  const { game, words, rules, rows } = before;
  const word = languages[rules.language].read(input.word);
  const now = platform.clock.now();

  const taken = game.guesses[input.turn - 1];
  if (taken === word) {
    // The first try may have been cut short just after its write.
    await settle(platform, playerId, game.counts);
    return boardOf(before, now);
  }
  if (taken !== undefined) refuse("CONFLICT", "turn-taken");
  const refusal =
    before.status === "void"
      ? ({ reason: "game-over" } as const)
      : refuseGuess(rules, rows, word, words.allows);
  if (refusal?.reason !== "game-over" && input.turn > rows.length + 1) {
    refuse("CONFLICT", "turn-ahead", { turn: rows.length + 1 });
  }
  if (refusal?.reason === "unknown-word") await countRefusedGuess(platform, game.listId, word);
  if (refusal) refuse("BAD_REQUEST", refusal.reason, refusal);

  const after = replayGame({ ...game, guesses: [...game.guesses, word] }, words);
  const stored = await storeGuess(platform, after, now);
  // Another request came between the read and the write. Judge the guess against what it left.
  if (!stored) return guess(platform, playerId, input);
  await settle(platform, playerId, stored.counts);
  return boardOf(after, now);
}
