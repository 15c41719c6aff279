import { dayIn, startOfDay } from "@itsumoji/core/calendar";
import { type GameKind, type GameStatus, GUESS_LIMITS } from "@itsumoji/core/game";
import {
  type DailyResult,
  outcomeOf,
  streaks,
  tally,
  trend,
  withBaseline,
} from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { loadVersion, openPlayedList } from "../lists";
import { loadBaselines } from "./baselines";

/** Games of one date that went alike, as much practice does, come as one text with their count. */
function readResults(texts: readonly string[]): DailyResult[] {
  const results: DailyResult[] = [];
  for (const text of texts) {
    const [day = "", status, turns, late, count] = text.split(" ");
    const result = { day, status: status as GameStatus, turns: Number(turns), late: late === "t" };
    for (let left = Number(count); left > 0; left--) results.push(result);
  }
  return results;
}

/** Everything that a player's figures for a list follow from. Nothing is kept as a counter. */
async function openRecord(platform: Platform, listId: string, playerId: string | null) {
  const { db, clock } = platform;
  const list = await openPlayedList(platform, listId, playerId);
  const [{ maxGuesses }, player, voids] = await Promise.all([
    loadVersion(platform, listId, list.version),
    playerId === null
      ? null
      : db.player.findUnique({
          where: { id: playerId },
          select: { timeZone: true, skippedDays: true },
        }),
    db.puzzle.findMany({ where: { listId, void: true }, select: { day: true } }),
  ]);
  const timeZone = player?.timeZone ?? "UTC";
  const voidDays = new Set(voids.map((puzzle) => puzzle.day));
  const today = dayIn(timeZone, clock.now());
  // Today's offset dates a practice game well enough for a trend.
  const offsetSeconds = (Date.parse(today) - startOfDay(timeZone, today).getTime()) / 1000;
  return {
    list,
    // Where the limit goes by length, a win past the usual one brings its own bar.
    maxGuesses: maxGuesses ?? GUESS_LIMITS.usual,
    timeZone,
    calendar: {
      today,
      excused: new Set([...voidDays, ...(player?.skippedDays ?? [])]),
    },
    /** The games of one kind that count, and are not void. */
    async results(kind: GameKind): Promise<DailyResult[]> {
      // One text value is read faster than thousands of rows, and twice as fast as JSON.
      const [{ games }] = await db.$queryRaw<[{ games: string | null }]>`
        SELECT string_agg(concat_ws(' ', day, status, turns, late, count), ',') AS games FROM (
          SELECT coalesce(day, to_char("startedAt" + make_interval(secs => ${offsetSeconds}), 'YYYY-MM-DD')) AS day,
            status, turns, late, count(*)
          FROM "Game"
          WHERE "playerId" = ${playerId} AND "listId" = ${listId} AND kind = ${kind}::"GameKind"
            AND counts AND turns > 0
          GROUP BY 1, 2, 3, 4 ORDER BY 1
        ) alike`;
      const results = readResults(games?.split(",") ?? []);
      if (kind !== "daily" && kind !== "archive") return results;
      return results.filter(({ day, status }) => outcomeOf(status, voidDays.has(day)) !== "void");
    },
  };
}

type PlayerRecord = Awaited<ReturnType<typeof openRecord>>;

function dailyFigures({ maxGuesses, calendar }: PlayerRecord, dailies: readonly DailyResult[]) {
  return { ...tally(dailies, maxGuesses), ...streaks(dailies, calendar) };
}

async function wholeRecord(
  platform: Platform,
  playerId: string | null,
  record: PlayerRecord,
  dailies: readonly DailyResult[],
) {
  const own = dailyFigures(record, dailies);
  const { list, timeZone, calendar } = record;
  const { baseline, spareBaseline } =
    playerId === null
      ? { baseline: null, spareBaseline: null }
      : await loadBaselines(platform, { playerId, listId: list.id }, timeZone);
  const combined = baseline ? withBaseline(own, dailies, calendar, baseline) : own;
  return { ...own, baseline, spareBaseline, combined };
}

/** The figures of finished dailies. */
export async function dailyStats(platform: Platform, listId: string, playerId: string | null) {
  const record = await openRecord(platform, listId, playerId);
  return dailyFigures(record, await record.results("daily"));
}

/** The same, with the imported baseline beside them and added to them. */
export async function dailyRecord(platform: Platform, listId: string, playerId: string | null) {
  const record = await openRecord(platform, listId, playerId);
  return wholeRecord(platform, playerId, record, await record.results("daily"));
}

/** The stats page's figures for one kind of game. Only dailies have streaks and a baseline. */
export async function overview(
  platform: Platform,
  playerId: string | null,
  { list, kind }: { readonly list: string; readonly kind: GameKind },
) {
  const record = await openRecord(platform, list, playerId);
  const results = await record.results(kind);
  return {
    ...tally(results, record.maxGuesses),
    trend: trend(results),
    daily: kind === "daily" ? await wholeRecord(platform, playerId, record, results) : null,
  };
}
