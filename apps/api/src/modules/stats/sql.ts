import type { GameKind, GameStatus } from "@itsumoji/core/game";
import type { DailyResult } from "@itsumoji/core/stats";
import type { Tx } from "../../platform/database/database";

interface Games {
  readonly playerId: string | null;
  readonly listId: string;
  readonly kind: GameKind;
  /** Of the player's zone, to date a game that is not of a puzzle. */
  readonly offsetSeconds: number;
}

/**
 * A player's begun games that count, by date. A profile of a long history is mostly the reading of
 * rows, so games that went alike are counted, and all come as one text.
 */
export async function resultsOf(db: Tx, { playerId, listId, kind, offsetSeconds }: Games) {
  const [{ games }] = await db.$queryRaw<[{ games: string | null }]>`
    SELECT string_agg(concat_ws(' ', day, status, turns, late, count), ',') AS games FROM (
      SELECT coalesce(day, to_char("startedAt" + make_interval(secs => ${offsetSeconds}), 'YYYY-MM-DD')) AS day,
        status, turns, late, count(*)
      FROM "Game"
      WHERE "playerId" = ${playerId} AND "listId" = ${listId} AND kind = ${kind}::"GameKind"
        AND counts AND turns > 0
      GROUP BY 1, 2, 3, 4 ORDER BY 1
    ) alike`;
  const results: DailyResult[] = [];
  for (const text of games?.split(",") ?? []) {
    const [day = "", status, turns, late, count] = text.split(" ");
    const result = { day, status: status as GameStatus, turns: Number(turns), late: late === "t" };
    for (let left = Number(count); left > 0; left--) results.push(result);
  }
  return results;
}

/** Locks a list's spare imported record, and says whether there is one. */
export async function lockSpareBaseline(tx: Tx, playerId: string, listId: string) {
  const locked = await tx.$queryRaw<unknown[]>`
    SELECT true FROM "Baseline" WHERE "playerId" = ${playerId} AND "listId" = ${listId} AND spare
    FOR UPDATE`;
  return locked.length > 0;
}
