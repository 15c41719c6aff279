import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findOwnGame, type OwnGame } from "../play";

export async function findFinishedGame(
  platform: Platform,
  playerId: string,
  gameId: string,
): Promise<OwnGame> {
  const own = await findOwnGame(platform, playerId, gameId);
  return own.status === "won" || own.status === "lost" ? own : refuse("FORBIDDEN", "unfinished");
}
