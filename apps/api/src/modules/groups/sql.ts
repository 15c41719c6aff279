// This module's raw statements: a lock, and reads of a whole group's games, whose rows Prisma takes
// several times as long to build.
import type { Day } from "@itsumoji/core/calendar";
import type { GameKind, GameStatus } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import { type IdPage, idsOf, PAGE } from "../../platform/database/pages";
import { manyRows } from "../../platform/sql";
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
export const puzzleGames = (db: Tx, span: PuzzleSpan) => db.$queryRaw<MemberGame[]>`
  SELECT g.id, g."playerId", m."isTeacher", g.kind::text, g.day, g.status::text, g.turns, g.hard,
    g.hints, g.assisted, g.spoiled, g."startedAt", g."finishedAt"
  FROM "Member" m JOIN "Game" g USING ("playerId")
  WHERE m."groupId" = ${span.groupId} AND g."listId" = ${span.listId}
    AND m."joinedAt" <= coalesce(${span.joinedBy}::timestamp, 'infinity')
    AND g."startedAt" < coalesce(${span.startedBefore}::timestamp, 'infinity')
    AND g.kind IN ('daily', 'archive') AND g.day BETWEEN ${span.first} AND ${span.last}
    AND g.turns > 0`;

/** Which of a group's games a report covers. */
export interface Scope {
  readonly groupId: string;
  readonly isClass: boolean;
  readonly viewerId: string;
  /** The viewer's own games, rather than everyone else's. */
  readonly isOwn: boolean;
  readonly since: Date;
  /** The first date that is still today somewhere. */
  readonly openDay: Day;
  readonly terms: readonly {
    listId: string;
    since: Date | null;
    until: Date | null;
    first: Day;
    last: Day;
  }[];
}

/**
 * Defines `results`: the members' puzzles of each list while the group played it, and in a class
 * also their practice and what counts in its rounds. A public list's puzzle has no letters until the
 * viewer has finished it or, in a class, its date is over everywhere.
 */
function resultsOf(scope: Scope, among?: string[]) {
  const { groupId: id, isClass, viewerId, isOwn, since, openDay, terms } = scope;
  const whose = Prisma.sql`(m."playerId" = ${viewerId}) = ${isOwn}`;
  const isShown = Prisma.sql`l.own OR g.day IS NULL OR f.day IS NOT NULL OR (${isClass} AND g.day < ${openDay})`;
  return Prisma.sql`
    WITH terms AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(terms)}::json)
        AS t ("listId" text, since timestamp, until timestamp, first text, last text)
    ), lists AS NOT MATERIALIZED (
      SELECT id, name, language, visibility = 'private' AS own FROM "List"
    ), finished AS (
      SELECT DISTINCT "listId", day FROM "Game"
      WHERE "playerId" = ${viewerId} AND "listId" IN (SELECT "listId" FROM terms)
        AND kind IN ('daily', 'archive') AND status <> 'playing'
    ), games AS ${Prisma.raw(among ? "MATERIALIZED" : "NOT MATERIALIZED")} (
      -- A round's word can be missed with no guess.
      SELECT *, coalesce("startedAt", CASE status WHEN 'lost' THEN "createdAt" END) AS began FROM "Game"
      WHERE kind NOT IN ('four', 'fourDaily')
      ${among ? Prisma.sql`AND id = ANY(${among})` : Prisma.empty}
    ), results AS (
      SELECT g.id, m.nickname, g."listId", l.name AS "listName", l.language, g.version, g.kind::text,
        g.day, g.status::text, g.turns, g.hard, g.hints, g.assisted, g.began, g."finishedAt",
        CASE WHEN ${isShown} THEN g.answer END AS answer,
        CASE WHEN ${isShown} THEN g.guesses END AS guesses
      FROM "Member" m
      JOIN games g USING ("playerId")
      JOIN lists l ON l.id = g."listId"
      LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
      LEFT JOIN finished f ON f."listId" = g."listId" AND f.day = g.day
      LEFT JOIN "Round" r ON r.id = g."roundId"
      LEFT JOIN "Seat" s ON s."roundId" = r.id AND s."memberId" = m.id
      WHERE m."groupId" = ${id} AND ${whose} AND NOT m."isTeacher" AND g.began >= ${since}
        AND (l.own OR g.day IS NOT NULL OR (${isClass} AND g.kind <> 'challenge'))
        AND z.void IS NOT TRUE AND NOT g.spoiled
        AND CASE WHEN g.kind = 'round'
          THEN r."groupId" = ${id} AND g.position <> ALL(r.skipped) AND s.removed IS NOT TRUE
          ELSE EXISTS (
            SELECT FROM terms t WHERE t."listId" = g."listId"
              AND m."joinedAt" <= coalesce(t.until, 'infinity') AND CASE
                WHEN NOT l.own AND g.began >= t.until THEN false
                WHEN g.day BETWEEN t.first AND t.last THEN true
                WHEN NOT l.own AND g.day IS NOT NULL THEN t.since IS NULL AND t.until IS NULL
                WHEN NOT l.own THEN g.began >= greatest(t.since, m."joinedAt")
                -- Practice that was begun on a list may end after the next is imported.
                ELSE g.began BETWEEN coalesce(t.since, '-infinity')
                  AND coalesce(t.until + interval '1 day', 'infinity') END
          ) END
    )`;
}

export interface Result {
  readonly nickname: string;
  readonly listId: string;
  readonly listName: string;
  readonly language: LanguageId;
  readonly version: number;
  readonly kind: Exclude<GameKind, "four" | "fourDaily">;
  readonly day: Day | null;
  readonly status: GameStatus;
  readonly turns: number;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly assisted: boolean;
  /** In milliseconds. */
  readonly beganAt: number;
  /** Null, like `guesses`, where the owner could still play this puzzle. */
  readonly answer: string | null;
  readonly guesses: string[] | null;
}

export const resultPages = (db: Tx, scope: Scope) => db.$queryRaw<IdPage[]>`${resultsOf(scope)}
  SELECT json_agg(id)::text AS ids FROM (
    SELECT id, (row_number() OVER (ORDER BY began, id) - 1) / ${PAGE} AS page FROM results
  ) numbered GROUP BY page ORDER BY page`;

export const resultsOnPage = (db: Tx, scope: Scope, page: IdPage) =>
  manyRows<Result>(
    db,
    Prisma.sql`${resultsOf(scope, idsOf(page))}
    SELECT *, extract(epoch FROM began) * 1000 AS "beganAt" FROM results ORDER BY began, id`,
  );

/** A word as one version of a list has it. */
interface ListedWord {
  readonly listId: string;
  readonly version: number;
  readonly word: string;
}

interface WordResults {
  readonly key: string;
  /** Null where the owner could still play it. */
  readonly listed: ListedWord | null;
  readonly language: LanguageId;
  /** The last date on which it was the puzzle, if it has been one. */
  readonly day: Day | null;
  readonly players: number;
  /** Those who ran out of guesses on it at least once. */
  readonly missedBy: string[];
  /** Those who began it and have never come to an end. */
  readonly unfinishedBy: string[];
  readonly meanGuesses: number | null;
  /** Of all words, including those past the limit. */
  readonly games: number;
  readonly wordCount: number;
}

/**
 * The results by word, with the one that most members missed first. A hidden word goes by its date,
 * or its place here would tell that two dates share it.
 */
export const resultsByWord = (db: Tx, scope: Scope, limit: number) => db.$queryRaw<
  WordResults[]
>`${resultsOf(scope)}, tries AS (
      SELECT coalesce(answer, day, '') AS key, nickname, count(*) AS games, min(began) AS began,
        min(answer) AS answer, min(language) AS language, max(day) AS day,
        (array_agg("listId" ORDER BY began))[1] AS "listId",
        (array_agg(version ORDER BY began))[1] AS version,
        bool_or(status = 'lost') AS missed, bool_and(status = 'playing') AS unfinished,
        count(*) FILTER (WHERE status = 'won') AS wins, sum(turns) FILTER (WHERE status = 'won') AS turns
      FROM results GROUP BY 1, 2
    )
    SELECT key, min(language) AS language, max(day) AS day, count(*)::int AS players,
      CASE WHEN min(answer) IS NOT NULL THEN json_build_object('listId', (array_agg("listId" ORDER BY began))[1],
        'version', (array_agg(version ORDER BY began))[1], 'word', min(answer)) END AS listed,
      coalesce(json_agg(nickname) FILTER (WHERE missed), '[]') AS "missedBy",
      coalesce(json_agg(nickname) FILTER (WHERE unfinished), '[]') AS "unfinishedBy",
      (sum(turns) / nullif(sum(wins), 0))::float AS "meanGuesses",
      (sum(sum(games)) OVER ())::int AS games, (count(*) OVER ())::int AS "wordCount"
    FROM tries GROUP BY key
    ORDER BY count(*) FILTER (WHERE missed) DESC, count(*) FILTER (WHERE unfinished) DESC,
      "meanGuesses" DESC NULLS LAST, min(began)
    LIMIT ${limit}`;

/** Its list and version are those in which it was last met. */
export interface WordProgress extends ListedWord {
  /** In the roster's order, by each one's latest finished game of it. */
  readonly solved: string[];
  readonly missed: string[];
  /** Those of `missed` who had missed it before too. */
  readonly missedAgain: string[];
}

/** In the order in which the words were first met. */
export const progressByWord = (db: Tx, scope: Scope) =>
  manyRows<WordProgress>(
    db,
    Prisma.sql`${resultsOf(scope)},
  tries AS (
    SELECT DISTINCT ON (answer, nickname) answer, nickname, status, "listId", version, "finishedAt",
      count(*) FILTER (WHERE status = 'lost') OVER own AS misses, min(began) OVER own AS began
    FROM results WHERE status <> 'playing' AND answer IS NOT NULL
    WINDOW own AS (PARTITION BY answer, nickname)
    ORDER BY answer, nickname, "finishedAt" DESC, id DESC
  ), roster AS (
    SELECT nickname, row_number() OVER (ORDER BY "rosterNumber", "joinedAt", id) AS n
    FROM "Member" WHERE "groupId" = ${scope.groupId}
  )
  SELECT answer AS word, (array_agg("listId" ORDER BY "finishedAt" DESC, "listId", version))[1] AS "listId",
    (array_agg(version ORDER BY "finishedAt" DESC, "listId", version))[1] AS version,
    coalesce(array_agg(nickname ORDER BY n) FILTER (WHERE status = 'won'), '{}') AS solved,
    coalesce(array_agg(nickname ORDER BY n) FILTER (WHERE status = 'lost'), '{}') AS missed,
    coalesce(array_agg(nickname) FILTER (WHERE status = 'lost' AND misses > 1), '{}') AS "missedAgain"
  FROM tries JOIN roster USING (nickname) GROUP BY answer ORDER BY min(began), answer`,
  );
