import { addDays, type Day, daysBetween, startOfDay } from "@itsumoji/core/calendar";
import type { GameKind, GameStatus } from "@itsumoji/core/game";
import type { LanguageId } from "@itsumoji/core/language";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { loadVersion } from "../lists";
import type { OpenGroup } from "./access";
import { QUOTAS } from "./quotas";
import { termsOf } from "./terms";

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
  /** In milliseconds. */
  readonly startedAt: number;
  /** Null, like `guesses`, where the owner could still play this puzzle. */
  readonly answer: string | null;
  readonly guesses: string[] | null;
}

/** A word as one version of a list has it. */
export type ListedWord = readonly [listId: string, version: number, word: string];

/** Games in one text. The event loop waits while each is read. */
const PAGE = 1000;

interface Page {
  readonly count: number;
  readonly games: string;
  /** The first page has the words of all. */
  readonly words: ListedWord[] | null;
}

/** Results stay as the texts that the database made of them until a worker thread calls this. */
export const parseResults = (pages: readonly string[]): Result[] =>
  pages.flatMap((page) => JSON.parse(page));

/** The last so many dates, today included. With none, all since the group began. */
export type Period = number | undefined;

/**
 * The games that a group's owner may study, oldest first: the other members' puzzles of each list
 * while the group played it, and on a class list also their practice and what counts in the group's own rounds.
 * Letters come only with the owner's own lists, and with puzzles that the owner has finished.
 */
export async function ownersResults(platform: Platform, group: OpenGroup, days: Period) {
  const { id, ownerId, firstWeek, today, timeZone } = group;
  const daysAgo = Math.min(daysBetween(firstWeek, today), (days ?? Infinity) - 1);
  const since = startOfDay(timeZone, addDays(today, -daysAgo));
  const terms = (await termsOf(platform, group)).map(({ list, ...term }) => ({
    ...term,
    listId: list.id,
  }));
  const pages = await platform.sql<Page>`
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
      SELECT m.nickname, g."listId", l.name AS "listName", l.language, g.version, g.kind::text,
        g.day, g.status::text, g.turns, g.hard, g.hints, g.assisted,
        extract(epoch FROM g.began)::float * 1000 AS "startedAt",
        CASE WHEN l.own OR f.day IS NOT NULL THEN g.answer END AS answer,
        CASE WHEN l.own OR f.day IS NOT NULL THEN g.guesses END AS guesses,
        row_number() OVER (ORDER BY g.began, g.id) AS n
      FROM "Member" m
      JOIN games g USING ("playerId")
      JOIN lists l ON l.id = g."listId"
      LEFT JOIN "Puzzle" z ON z."listId" = g."listId" AND z.day = g.day
      LEFT JOIN finished f ON f."listId" = g."listId" AND f.day = g.day
      LEFT JOIN "Round" r ON r.id = g."roundId"
      LEFT JOIN "Seat" s ON s."roundId" = r.id AND s."memberId" = m.id
      WHERE m."groupId" = ${id} AND m."playerId" <> ${ownerId} AND g.began >= ${since}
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
      ORDER BY g.began, g.id
      LIMIT ${QUOTAS.results + 1}
    )
    SELECT count(*)::int, json_agg(results ORDER BY n)::text AS games, CASE WHEN min(n) = 1 THEN (
      SELECT coalesce(json_agg(json_build_array("listId", version, answer)), '[]')
      FROM (SELECT DISTINCT "listId", version, answer FROM results WHERE answer IS NOT NULL ORDER BY 1, 2) w
    ) END AS words
    FROM results GROUP BY (n - 1) / ${PAGE} ORDER BY min(n)`;
  if (pages.reduce((sum, { count }) => sum + count, 0) > QUOTAS.results) {
    refuse("BAD_REQUEST", "too-many-results", { limit: QUOTAS.results });
  }
  return { games: pages.map(({ games }) => games), words: pages[0]?.words ?? [] };
}

export async function infoOf(platform: Platform, [listId, version, word]: ListedWord) {
  return (await loadVersion(platform, listId, version)).info(word);
}
