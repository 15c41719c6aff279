import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findFinishedGame } from "./finished-game";

/** How everyone else did on the daily puzzle of a game that the player has finished. */
export async function howOthersDid(platform: Platform, playerId: string, gameId: string) {
  const { game, rules, status } = await findFinishedGame(platform, playerId, gameId);
  const results = await platform.db.game.groupBy({
    by: ["status", "turns"],
    where: {
      listId: game.listId,
      day: game.day ?? refuse("BAD_REQUEST", "not-a-puzzle"),
      kind: "daily",
      status: { in: ["won", "lost"] },
      counts: true,
      assisted: false,
      spoiled: false,
      playerId: { not: playerId },
    },
    _count: true,
  });
  const count = (matches: (result: (typeof results)[number]) => boolean) =>
    results.filter(matches).reduce((sum, result) => sum + result._count, 0);
  const wonIn = (turns: number) => count((it) => it.status === "won" && it.turns === turns);

  return {
    played: count(() => true),
    won: count((it) => it.status === "won"),
    /** Those who lost or needed more guesses, if the player won. */
    behind:
      status === "won" ? count((it) => it.status === "lost" || it.turns > game.guesses.length) : 0,
    distribution: Object.fromEntries(
      Array.from({ length: rules.maxGuesses }, (_, i) => [i + 1, wonIn(i + 1)]),
    ) as Record<string, number>,
  };
}
