import { hasFourBoards } from "@itsumoji/core/game";
import { givesHints } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { findOwnGame, type OwnGame, replayGame } from "./games";

export interface Options {
  readonly hard?: boolean;
  readonly hints?: boolean;
}

/** A player's game, with the options applied if it has no guess yet. */
export async function findWithOptions(
  platform: Platform,
  playerId: string,
  id: string,
  options: Options,
): Promise<OwnGame> {
  const own = await findOwnGame(platform, playerId, id);
  const { game, words } = own;
  // One word cannot keep four boards' letters in place, so hard mode does not apply.
  const hard = (options.hard ?? game.hard) && !hasFourBoards(game.kind);
  const hints = (options.hints ?? game.hints) && givesHints(words.language);
  if (game.guesses.length > 0 || (hard === game.hard && hints === game.hints)) return own;
  const { count } = await platform.db.game.updateMany({
    where: { id, turns: 0 },
    data: { hard, hints },
  });
  return count > 0
    ? replayGame({ ...game, hard, hints }, words)
    : findOwnGame(platform, playerId, id);
}
