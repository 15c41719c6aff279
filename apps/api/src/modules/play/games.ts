import {
  hasFourBoards,
  puzzleShape,
  type Row,
  type Rules,
  replayBoards,
} from "@itsumoji/core/game";
import { type Outcome, outcomeOf } from "@itsumoji/core/stats";
import type { Game, Puzzle } from "../../generated/client";
import { lookUp } from "../../platform/database/gather";
import { type Platform, perPlatform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadCorrected, type Version } from "../lists";
import { notifyGroup, notifyPlayer, requirePlayer } from "../players";
import { readGames, type StoredGame } from "./sql";

export { id as gameId } from "../../platform/inputs";

/** A game replayed. It holds the answer, so it is never sent as it is. */
export interface OwnGame {
  readonly game: StoredGame;
  readonly words: Version;
  readonly rules: Rules;
  /** With four boards, those of a board that received every guess. */
  readonly rows: Row[];
  readonly boards: readonly { readonly rows: Row[] }[];
  readonly status: Outcome;
}

/** The word of each of a game's boards. */
export const answersOf = (game: Pick<Game, "answer" | "otherAnswers">) => [
  game.answer,
  ...game.otherAnswers,
];

/** The columns of a puzzle that `isWithdrawn` reads. */
export const WITHDRAWAL = { void: true, fourVoid: true } as const;

/** A date's two dailies are withdrawn apart, each when a word of its own is blocked. */
export const isWithdrawn = (kind: Game["kind"], puzzle: Pick<Puzzle, "void" | "fourVoid"> | null) =>
  (kind === "fourDaily" ? puzzle?.fourVoid : puzzle?.void) ?? false;

export function replayGame(game: StoredGame, words: Version): OwnGame {
  // A date with every answer blocked has no word.
  const shape = puzzleShape(words, game.answer.length || (words.lengths[0] ?? 0));
  const maxGuesses = game.maxGuesses ?? shape.maxGuesses;
  const separators = game.otherAnswers.length > 0 ? undefined : words.separatorsOf(game.answer);
  const rules = { ...shape, separators, maxGuesses, hard: game.hard, hints: game.hints };
  const played = replayBoards(rules, answersOf(game), game.guesses);
  // A round can close a game that has guesses to spare.
  const status = game.status === "lost" ? "lost" : played.status;
  return { ...played, game, words, rules, status: outcomeOf(status, game.void) };
}

/** Every guess reads its game, so those that come together share a query. */
const storedGames = perPlatform((platform) =>
  lookUp(
    (ids) => readGames(platform.db, ids),
    (game) => game.id,
  ),
);

/** Tells the pages of others that show a game. In a group, only hosts are told of practice and round games. */
export function notifyWatchers(platform: Platform, game: StoredGame): void {
  const { groupIds, makerId, day, kind } = game;
  if (makerId) notifyPlayer(platform, makerId, "challenges");
  if (hasFourBoards(kind)) return;
  for (const id of groupIds) notifyGroup(platform, id, day ? "boards" : "hosts");
}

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
    await platform.db.game.updateMany({
      where: { id, status: "playing", closesAt: game.closesAt },
      data: { status: "lost", finishedAt: game.closesAt },
    });
    notifyWatchers(platform, game);
    return findOwnGame(platform, playerId, id);
  }
  return replayGame(
    game,
    await loadCorrected(platform, game.listId, game.version, game.newestVersion),
  );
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
