import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { findFinishedGame } from "./finished-game";
import { COMPARED, puzzleResults } from "./puzzle-results";

/** How everyone else did on the daily puzzle of a game that the player has finished. */
export async function howOthersDid(platform: Platform, playerId: string, gameId: string) {
  const { game, rules, status, boards } = await findFinishedGame(platform, playerId, gameId);
  const { listId } = game;
  const day = game.day ?? refuse("BAD_REQUEST", "not-a-puzzle");
  const kind = game.kind === "fourDaily" ? game.kind : "daily";
  const { groups, countedAt } = await puzzleResults(platform, { listId, day, kind });
  const own = await platform.db.game.findFirst({
    where: { ...COMPARED, playerId, listId, day, kind, finishedAt: { lte: countedAt } },
    select: { status: true, turns: true },
  });

  const count = (matches: (result: { status: string; turns: number }) => boolean) => {
    const all = groups.filter(matches).reduce((sum, group) => sum + group.games, 0);
    return Math.max(0, all - Number(own !== null && matches(own)));
  };
  const wonIn = (turns: number) => count((it) => it.status === "won" && it.turns === turns);
  return {
    played: count(() => true),
    won: count((it) => it.status === "won"),
    /** Those who lost or needed more guesses, if the player won. */
    behind:
      status === "won" ? count((it) => it.status === "lost" || it.turns > game.guesses.length) : 0,
    distribution: Object.fromEntries(
      Array.from({ length: rules.maxGuesses }, (_, i) => [i + 1, wonIn(i + 1)]).slice(
        boards.length - 1,
      ),
    ) as Record<string, number>,
  };
}
