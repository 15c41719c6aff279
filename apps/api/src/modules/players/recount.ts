import { byFinish, byPrecedence } from "@itsumoji/core/stats";
import type { Game } from "../../generated/client";
import type { Tx } from "../../platform/database/database";

type Twin = Pick<
  Game,
  "id" | "kind" | "listId" | "day" | "challengeId" | "status" | "turns" | "finishedAt"
>;

/**
 * Decides which game counts wherever a player has several of one puzzle or challenge, and marks
 * all but the first to finish as spoiled. It follows from the games alone, so the order of merges
 * does not matter. A daily and an archive game of one date are not twins: each counts in its kind.
 */
export async function recount(tx: Tx, playerId: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ${playerId} FOR NO KEY UPDATE`;
  // Locked, so that a guess in flight lands before these are judged, or after they are settled.
  const twins = await tx.$queryRaw<Twin[]>`
    SELECT id, kind::text, "listId", day, "challengeId", status::text, turns, "finishedAt"
    FROM "Game"
    WHERE "playerId" = ${playerId} AND (kind, "listId", coalesce(day, "challengeId")) IN (
      SELECT kind, "listId", coalesce(day, "challengeId") FROM "Game"
      WHERE "playerId" = ${playerId} AND counts IS NULL)
    FOR NO KEY UPDATE`;

  const byPuzzle = new Map<string, Twin[]>();
  for (const game of twins) {
    const key = `${game.kind} ${game.listId} ${game.day ?? game.challengeId}`;
    byPuzzle.set(key, [...(byPuzzle.get(key) ?? []), game]);
  }
  const groups = [...byPuzzle.values()];
  const counting = groups.flatMap((games) => games.toSorted(byPrecedence).slice(0, 1));
  const spoiled = groups.flatMap((games) => {
    const [first, ...later] = games.toSorted(byFinish);
    return first?.finishedAt ? later : [];
  });

  const among = (games: Twin[]) => ({ id: { in: games.map((game) => game.id) } });
  await tx.game.updateMany({ where: among(twins), data: { counts: null } });
  await tx.game.updateMany({ where: among(counting), data: { counts: true } });
  // Finishes can be stored out of order, so a game that was taken for the later may be cleared.
  await tx.game.updateMany({
    where: { ...among(twins), NOT: { puzzle: { looks: { some: { playerId } } } } },
    data: { spoiled: false },
  });
  await tx.game.updateMany({ where: among(spoiled), data: { spoiled: true } });
}
