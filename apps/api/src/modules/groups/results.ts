// The games that a group's owner may study, as the report of missed words and the export read them.
import { addDays, type Day, daysBetween, startOfDay } from "@itsumoji/core/calendar";
import type { GameKind, GameStatus } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import { Prisma } from "../../generated/client";
import { type IdPage, idsOf, PAGE } from "../../platform/database/pages";
import type { Platform } from "../../platform/platform";
import type { OpenGroup } from "./access";
import { termsOf } from "./terms";

/** The last so many dates, today included. With none, all since the group began. */
export type Period = number | undefined;

/**
 * Defines `results`: the other members' puzzles of each list while the group played it, and on a
 * class list also their practice and what counts in the group's own rounds. Letters come only with
 * the owner's own lists, and with puzzles that the owner has finished.
 */
async function resultsOf(platform: Platform, group: OpenGroup, days: Period) {
  const { id, viewerId: ownerId, firstWeek, today, timeZone } = group;
  const daysAgo = Math.min(daysBetween(firstWeek, today), (days ?? Infinity) - 1);
  const since = startOfDay(timeZone, addDays(today, -daysAgo));
  const terms = (await termsOf(platform, group)).map(({ list, ...term }) => ({
    ...term,
    listId: list.id,
  }));
  return Prisma.sql`
    WITH terms AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(terms)}::json)
        AS t ("listId" text, since timestamp, until timestamp, first text, last text)
    ), lists AS (
      SELECT id, name, language, visibility = 'private' AS own FROM "List"
      WHERE id IN (SELECT "listId" FROM terms)
    ), finished AS (
      SELECT DISTINCT "listId", day FROM "Game"
      WHERE "playerId" = ${ownerId} AND "listId" IN (SELECT id FROM lists) AND status <> 'playing'
    ), games AS NOT MATERIALIZED (
      -- A round's word can be missed with no guess.
      SELECT *, coalesce("startedAt", CASE status WHEN 'lost' THEN "createdAt" END) AS began FROM "Game"
    ), results AS (
      SELECT g.id, m.nickname, g."listId", l.name AS "listName", l.language, g.version, g.kind::text,
        g.day, g.status::text, g.turns, g.hard, g.hints, g.assisted, g.began,
        CASE WHEN l.own OR f.day IS NOT NULL THEN g.answer END AS answer,
        CASE WHEN l.own OR f.day IS NOT NULL THEN g.guesses END AS guesses
      FROM "Member" m
      JOIN games g USING ("playerId")
      JOIN lists l ON l.id = g."listId"
      LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
      LEFT JOIN finished f ON f."listId" = g."listId" AND f.day = g.day
      LEFT JOIN "Round" r ON r.id = g."roundId"
      LEFT JOIN "Seat" s ON s."roundId" = r.id AND s."memberId" = m.id
      WHERE m."groupId" = ${id} AND m."playerId" <> ${ownerId} AND NOT m."isTeacher" AND g.began >= ${since}
        AND (l.own OR g.day IS NOT NULL) AND z.void IS NOT TRUE AND NOT g.spoiled
        AND CASE WHEN g.kind = 'round'
          THEN r."groupId" = ${id} AND g.position <> ALL(r.skipped) AND s.removed IS NOT TRUE
          ELSE EXISTS (
            SELECT FROM terms t WHERE t."listId" = g."listId"
              AND m."joinedAt" <= coalesce(t.until, 'infinity') AND CASE
                WHEN NOT l.own AND g.began >= t.until THEN false
                WHEN g.day BETWEEN t.first AND t.last THEN true
                WHEN NOT l.own THEN t.since IS NULL AND t.until IS NULL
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
  readonly kind: GameKind;
  readonly day: Day | null;
  readonly status: GameStatus;
  readonly turns: number;
  readonly hard: boolean;
  readonly hints: boolean;
  readonly assisted: boolean;
  readonly began: Date;
  /** Null, like `guesses`, where the owner could still play this puzzle. */
  readonly answer: string | null;
  readonly guesses: string[] | null;
}

/** Every result, oldest first, a page at a time. */
export async function* eachResult(platform: Platform, group: OpenGroup, days: Period) {
  const results = await resultsOf(platform, group, days);
  const pages = await platform.db.$queryRaw<IdPage[]>`${results}
    SELECT json_agg(id)::text AS ids FROM (
      SELECT id, (row_number() OVER (ORDER BY began, id) - 1) / ${PAGE} AS page FROM results
    ) numbered GROUP BY page ORDER BY page`;
  for (const page of pages) {
    yield await platform.db.$queryRaw<Result[]>`${results}
      SELECT * FROM results WHERE id = ANY(${idsOf(page)}) ORDER BY began, id`;
  }
}

/** A word as one version of a list has it. */
type ListedWord = readonly [listId: string, version: number, word: string];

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

/** The results by word, with the one that most members missed first. */
export async function resultsByWord(
  platform: Platform,
  group: OpenGroup,
  days: Period,
  limit: number,
) {
  // A hidden word goes by its date, or its place here would tell that two dates share it.
  return platform.db.$queryRaw<WordResults[]>`${await resultsOf(platform, group, days)}, tries AS (
      SELECT coalesce(answer, day, '') AS key, nickname, count(*) AS games, min(began) AS began,
        min(answer) AS answer, min(language) AS language, max(day) AS day,
        (array_agg("listId" ORDER BY began))[1] AS "listId",
        (array_agg(version ORDER BY began))[1] AS version,
        bool_or(status = 'lost') AS missed, bool_and(status = 'playing') AS unfinished,
        count(*) FILTER (WHERE status = 'won') AS wins, sum(turns) FILTER (WHERE status = 'won') AS turns
      FROM results GROUP BY 1, 2
    )
    SELECT key, min(language) AS language, max(day) AS day, count(*)::int AS players,
      CASE WHEN min(answer) IS NOT NULL THEN json_build_array((array_agg("listId" ORDER BY began))[1],
        (array_agg(version ORDER BY began))[1], min(answer)) END AS listed,
      coalesce(json_agg(nickname) FILTER (WHERE missed), '[]') AS "missedBy",
      coalesce(json_agg(nickname) FILTER (WHERE unfinished), '[]') AS "unfinishedBy",
      (sum(turns) / nullif(sum(wins), 0))::float AS "meanGuesses",
      (sum(sum(games)) OVER ())::int AS games, (count(*) OVER ())::int AS "wordCount"
    FROM tries GROUP BY key
    ORDER BY count(*) FILTER (WHERE missed) DESC, count(*) FILTER (WHERE unfinished) DESC,
      "meanGuesses" DESC NULLS LAST, min(began)
    LIMIT ${limit}`;
}
