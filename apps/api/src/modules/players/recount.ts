import { judgeAttempts, type Verdict } from "@itsumoji/core/stats";
import type { Tx } from "../../platform/database/database";
import { lockContestedGames, lockPlayers } from "./sql";

/**
 * Decides which of a player's games of one puzzle counts, and which are unranked because they could
 * have known the answer. Nothing else writes `counts` or `spoiled`. A daily and an archive game of
 * one date both count, each in its kind.
 *
 * @param playerIds One player, or the two sides of a merge before their games are joined.
 */
export async function recount(tx: Tx, ...playerIds: string[]): Promise<void> {
  await lockPlayers(tx, playerIds);
  // Locked, so that a guess in flight lands before these are judged, or after they are settled.
  const games = await lockContestedGames(tx, playerIds);

  const byPuzzle = new Map<string, typeof games>();
  for (const game of games) byPuzzle.set(game.puzzle, [...(byPuzzle.get(game.puzzle) ?? []), game]);
  const verdicts = [...byPuzzle.values()].flatMap((twins) => [
    ...judgeAttempts(twins, twins[0]?.lookers ?? []),
  ]);

  // A unique key allows one game that counts, so the old one gives way first.
  for (const value of [false, true]) {
    const set = async (
      flag: keyof Verdict,
      data: { counts: true | null } | { spoiled: boolean },
    ) => {
      const ids = verdicts.flatMap(([game, verdict]) =>
        verdict[flag] === value && game[flag] !== value ? [game.id] : [],
      );
      if (ids.length > 0) await tx.game.updateMany({ where: { id: { in: ids } }, data });
    };
    await set("counts", { counts: value || null });
    await set("spoiled", { spoiled: value });
  }
}
