// This module's raw statements: a lock, and reads of a whole group's games, whose rows Prisma takes
// several times as long to build.
import type { Day } from "@itsumoji/core/calendar";
import type { Tx } from "../../platform/database/database";
import type { Sql } from "../../platform/database/sql";
import type { RankedGame } from "./ranking";

/** Makes changes to one group's members take turns, until the transaction ends. */
export async function lockGroup(tx: Tx, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Group" WHERE id = ${id} FOR NO KEY UPDATE`;
}

export interface MemberGame extends RankedGame {
  readonly id: string;
  readonly playerId: string;
  readonly isTeacher: boolean;
  readonly day: Day;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly finishedAt: Date | null;
}

interface PuzzleSpan {
  readonly groupId: string;
  readonly listId: string;
  readonly first: Day;
  readonly last: Day;
  readonly joinedBy: Date | null;
  readonly startedBefore: Date | null;
}

/** The members' games of one list's puzzles. */
export const puzzleGames = (sql: Sql, span: PuzzleSpan) => sql<MemberGame>`
  SELECT g.id, g."playerId", m."isTeacher", g.kind::text, g.day, g.status::text, g.turns, g.hard,
    g.hints, g.assisted, g.spoiled, g."startedAt", g."finishedAt"
  FROM "Member" m JOIN "Game" g USING ("playerId")
  WHERE m."groupId" = ${span.groupId} AND g."listId" = ${span.listId}
    AND m."joinedAt" <= coalesce(${span.joinedBy}::timestamp, 'infinity')
    AND g."startedAt" < coalesce(${span.startedBefore}::timestamp, 'infinity')
    AND g.kind IN ('daily', 'archive') AND g.day BETWEEN ${span.first} AND ${span.last}
    AND g.turns > 0`;
