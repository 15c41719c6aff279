import { type JudgedAttempt, judgeAttempts, type Verdict } from "@itsumoji/core/stats";
import type { Tx } from "../../platform/database/database";

interface Judged extends JudgedAttempt {
  readonly puzzle: string;
  readonly lookers: string[];
}

/**
 * Stores core's verdict on each game that has a twin, or whose answer its player has looked up.
 * Nothing else writes `counts` or `spoiled`. A daily and an archive game of one date are not twins:
 * each counts in its kind.
 *
 * @param playerIds One player, or the two sides of a merge before their games are joined.
 */
export async function recount(tx: Tx, ...playerIds: string[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Player" WHERE id = ANY(${playerIds}) FOR NO KEY UPDATE`;
  // Locked, so that a guess in flight lands before these are judged, or after they are settled.
  const games = await tx.$queryRaw<Judged[]>`
    WITH looks AS (SELECT * FROM "AnswerLook" WHERE "playerId" = ANY(${playerIds}))
    SELECT id, "playerId", status::text, turns, "finishedAt", counts IS TRUE AS counts, spoiled,
      concat_ws(' ', kind, "listId", day, "challengeId", "roundId", position) AS puzzle,
      ARRAY(SELECT "playerId" FROM looks WHERE ("listId", day) = (g."listId", g.day)) AS lookers
    FROM "Game" g
    WHERE "playerId" = ANY(${playerIds}) AND (
      ("listId", day) IN (SELECT "listId", day FROM looks)
      OR (kind, "listId", coalesce(day, "challengeId", "roundId" || position)) IN (
        SELECT kind, "listId", coalesce(day, "challengeId", "roundId" || position) FROM "Game"
        WHERE "playerId" = ANY(${playerIds}) GROUP BY 1, 2, 3 HAVING count(*) > 1))
    FOR NO KEY UPDATE OF g`;

  const byPuzzle = new Map<string, Judged[]>();
  for (const game of games) byPuzzle.set(game.puzzle, [...(byPuzzle.get(game.puzzle) ?? []), game]);
  const verdicts = [...byPuzzle.values()].flatMap((twins) => [
    ...judgeAttempts(twins, twins[0]?.lookers ?? []),
  ]);

  // A unique key allows one game that counts, so the old one gives way first.
  for (const value of [false, true]) {
    const becoming = (flag: keyof Verdict) =>
      verdicts.flatMap(([game, verdict]) =>
        verdict[flag] === value && game[flag] !== value ? [game.id] : [],
      );
    await tx.$executeRaw`UPDATE "Game" SET counts = ${value || null} WHERE id = ANY(${becoming("counts")})`;
    await tx.$executeRaw`UPDATE "Game" SET spoiled = ${value} WHERE id = ANY(${becoming("spoiled")})`;
  }
}
