import { addDays, dayIn, startOfDay } from "@itsumoji/core/calendar";
import {
  FOUR_BOARDS,
  type GameKind,
  GUESS_LIMITS,
  hasFourBoards,
  isDailyKind,
} from "@itsumoji/core/game";
import { outcomeOf, streaks, tally, trend, withBaseline } from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { closedDays, loadVersion, openPlayedList } from "../lists";
import { loadBaselines } from "./baselines";
import { resultsOf } from "./sql";

/** Everything that a player's figures for a list follow from. Nothing is kept as a counter. */
async function openRecord(
  platform: Platform,
  listId: string,
  playerId: string | null,
  kind: GameKind,
) {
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
    db.puzzle.findMany({
      where: { listId, [kind === "fourDaily" ? "fourVoid" : "void"]: true },
      select: { day: true },
    }),
  ]);
  const timeZone = player?.timeZone ?? "UTC";
  const voidDays = new Set(voids.map((puzzle) => puzzle.day));
  const today = dayIn(timeZone, clock.now());
  // Today's offset dates a practice game well enough for a trend.
  const offsetSeconds = (Date.parse(today) - startOfDay(timeZone, today).getTime()) / 1000;
  const games = await resultsOf(db, { playerId, listId, kind, offsetSeconds });
  const results =
    isDailyKind(kind) || kind === "archive"
      ? games.filter(({ day, status }) => outcomeOf(status, voidDays.has(day)) !== "void")
      : games;
  return {
    playerId,
    listId: list.id,
    kind,
    timeZone,
    calendar: {
      today,
      excused: new Set([
        ...voidDays,
        ...(player?.skippedDays ?? []),
        ...closedDays(list, timeZone, clock.now()),
      ]),
    },
    /** The games that count, and are not void. */
    results,
    // Where the limit goes by length, a win past the usual one adds its own bar to the chart.
    totals: hasFourBoards(kind)
      ? tally(results, FOUR_BOARDS.maxGuesses, FOUR_BOARDS.boards)
      : tally(results, maxGuesses ?? GUESS_LIMITS.usual),
  };
}

type PlayerRecord = Awaited<ReturnType<typeof openRecord>>;

function dailyFigures({ totals, results, calendar }: PlayerRecord) {
  return { ...totals, ...streaks(results, calendar) };
}

async function wholeRecord(platform: Platform, record: PlayerRecord) {
  const own = dailyFigures(record);
  const { playerId, listId, kind, timeZone, calendar, results } = record;
  const { baseline, spareBaseline } =
    playerId === null || kind !== "daily"
      ? { baseline: null, spareBaseline: null }
      : await loadBaselines(platform, { playerId, listId }, timeZone);
  const combined = baseline ? withBaseline(own, results, calendar, baseline) : own;
  return { ...own, baseline, spareBaseline, combined };
}

/** The figures of finished dailies. */
export async function dailyStats(platform: Platform, listId: string, playerId: string | null) {
  return dailyFigures(await openRecord(platform, listId, playerId, "daily"));
}

/** The same, with the imported baseline beside them and added to them. */
export async function dailyRecord(
  platform: Platform,
  listId: string,
  playerId: string | null,
  kind: "daily" | "fourDaily" = "daily",
) {
  return wholeRecord(platform, await openRecord(platform, listId, playerId, kind));
}

/** The stats page's figures for one kind of game. Only dailies have streaks. */
export async function overview(
  platform: Platform,
  playerId: string | null,
  { list, kind }: { readonly list: string; readonly kind: GameKind },
) {
  const record = await openRecord(platform, list, playerId, kind);
  const midnight = startOfDay(record.timeZone, addDays(record.calendar.today, 1));
  return {
    /** Milliseconds until the player's midnight, which may end a streak. */
    dayEndsIn: midnight.getTime() - platform.clock.now().getTime(),
    ...record.totals,
    trend: trend(record.results),
    daily: isDailyKind(kind) ? await wholeRecord(platform, record) : null,
  };
}
