import type { GameKind } from "@itsumoji/core/game";
import type { Platform } from "../../platform/platform";
import { findFinishedGame } from "./finished-game";

export const RECENT_GAMES = 30;

/**
 * The player's latest games without help, oldest first. The browser reviews those that have no
 * scores yet, so the server spends no time on the solver.
 */
export async function recentSkill(
  { db }: Platform,
  playerId: string | null,
  { list, kind }: { list: string; kind: GameKind },
) {
  if (playerId === null) return [];
  const games = await db.game.findMany({
    where: {
      playerId,
      kind,
      listId: list,
      counts: true,
      assisted: false,
      spoiled: false,
      status: { in: ["won", "lost"] },
      OR: [{ day: null }, { puzzle: kind === "fourDaily" ? { fourVoid: false } : { void: false } }],
    },
    orderBy: [{ finishedAt: "desc" }, { id: "desc" }],
    take: RECENT_GAMES,
    select: {
      id: true,
      day: true,
      finishedAt: true,
      version: true,
      hard: true,
      hints: true,
      answer: true,
      otherAnswers: true,
      guesses: true,
      review: { select: { skill: true, luck: true } },
    },
  });
  return games.reverse();
}

/** Scores are taken on trust: only their own player sees them, and nothing ranks by them. */
export async function saveScores(
  platform: Platform,
  playerId: string,
  scores: { gameId: string; skill: number; luck: number | null },
): Promise<void> {
  await findFinishedGame(platform, playerId, scores.gameId);
  await platform.db.review.createMany({ data: scores, skipDuplicates: true });
}
