import { isLate } from "@itsumoji/core/calendar";
import { isDailyKind, readGuess } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { judgeRefusedGuess } from "../feedback";
import { notifyPlayer, recount, todayOf } from "../players";
import { type Board, boardOf } from "./board";
import { findOwnGame, notifyWatchers, type OwnGame, replayGame } from "./games";
import { findWithOptions, type Options } from "./options";
import { appendGuess } from "./sql";

/** The options matter only with a first guess, which may have waited offline while they changed. */
interface Guess extends Options {
  readonly gameId: string;
  /** Counts from 1. */
  readonly turn: number;
  readonly word: string;
  /** In romaji, `nn` is always ん. */
  readonly imeStyle?: boolean;
}

/** Whether a daily that ends now is too late to count towards a streak. */
async function endsLate({ db }: Platform, { game }: OwnGame, now: Date): Promise<boolean> {
  const { playerId, listId, kind, day } = game;
  const today = todayOf(game, now);
  if (!isDailyKind(kind) || day === null || day === today) return false;
  if (isLate(day, today)) return true;
  if (kind !== "daily") return false;
  // The archive has shown this answer, and cannot mend a streak that way either.
  const seen = { playerId, listId, day, kind: "archive", status: { not: "playing" } } as const;
  return (await db.game.count({ where: seen })) > 0;
}

/** What follows a stored guess. It is safe to repeat. */
async function settle(platform: Platform, own: OwnGame, counts: boolean | null): Promise<Board> {
  const { id, playerId } = own.game;
  // A merge's spare game, still open on some device, may have overtaken an unfinished one.
  if (counts === null) await platform.db.$transaction((tx) => recount(tx, playerId));
  notifyPlayer(platform, playerId, "games");
  notifyWatchers(platform, own.game);
  return boardOf(counts ? own : await findOwnGame(platform, playerId, id), platform.clock.now());
}

/** Scores a guess. Sending the same one again changes nothing, so a client may always retry. */
export async function guess(platform: Platform, playerId: string, input: Guess): Promise<Board> {
  const before = await findWithOptions(platform, playerId, input.gameId, input);
  const { game, words, rules, rows } = before;
  const read = readGuess(rules, rows, input.word, words.allows, words.knows, {
    imeStyle: input.imeStyle === true,
  });
  const { word } = read;
  const now = platform.clock.now();

  const taken = game.guesses[input.turn - 1];
  // The first try may have been cut short just after its write.
  if (taken === word) return settle(platform, before, game.counts);
  if (taken !== undefined) refuse("CONFLICT", "turn-taken");
  const refusal = before.status === "playing" ? read.refusal : ({ reason: "game-over" } as const);
  if (refusal?.reason !== "game-over" && input.turn > rows.length + 1) {
    refuse("CONFLICT", "turn-ahead", { turn: rows.length + 1 });
  }
  if (refusal?.reason === "unknown-word") {
    const acceptedFrom = await judgeRefusedGuess(platform, game, word);
    refuse("BAD_REQUEST", refusal.reason, { ...refusal, acceptedFrom });
  }
  if (refusal && game.roundId && before.status === "lost" && rows.length < rules.maxGuesses) {
    refuse("BAD_REQUEST", "game-over", { ...refusal, isLate: true, isRight: word === game.answer });
  }
  if (refusal) refuse("BAD_REQUEST", refusal.reason, refusal);

  const after = replayGame({ ...game, guesses: [...game.guesses, word] }, words);
  const late = after.status !== "playing" && (await endsLate(platform, after, now));
  const stored = await appendGuess(platform, after, late, now);
  // Another request came between the read and the write. Judge the guess against what it left.
  if (!stored) return guess(platform, playerId, input);
  return settle(platform, after, stored.counts);
}
