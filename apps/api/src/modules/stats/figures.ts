import { addDays, dayIn, startOfDay } from "@itsumoji/core/calendar";
import {
  FOUR_BOARDS,
  type GameKind,
  GUESS_LIMITS,
  hasFourBoards,
  isDailyKind,
} from "@itsumoji/core/game";
import {
  type DailyResult,
  outcomeOf,
  streaks,
  tally,
  trend,
  withBaseline,
} from "@itsumoji/core/stats";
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
  return {
    list,
    // Where the limit goes by length, a win past the usual one brings its own bar.
    maxGuesses: hasFourBoards(kind) ? FOUR_BOARDS.maxGuesses : (maxGuesses ?? GUESS_LIMITS.usual),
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
    async results(): Promise<DailyResult[]> {
      const results = await resultsOf(db, { playerId, listId, kind, offsetSeconds });
      if (!isDailyKind(kind) && kind !== "archive") return results;
      return results.filter(({ day, status }) => outcomeOf(status, voidDays.has(day)) !== "void");
    },
  };
}

type PlayerRecord = Awaited<ReturnType<typeof openRecord>>;

const tallyOf = ({ maxGuesses, kind }: PlayerRecord, results: readonly DailyResult[]) =>
  tally(results, maxGuesses, hasFourBoards(kind) ? FOUR_BOARDS.boards : 1);

function dailyFigures(record: PlayerRecord, dailies: readonly DailyResult[]) {
  return { ...tallyOf(record, dailies), ...streaks(dailies, record.calendar) };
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
    playerId === null || record.kind !== "daily"
      ? { baseline: null, spareBaseline: null }
      : await loadBaselines(platform, { playerId, listId: list.id }, timeZone);
  const combined = baseline ? withBaseline(own, dailies, calendar, baseline) : own;
  return { ...own, baseline, spareBaseline, combined };
}

/** The figures of finished dailies. */
export async function dailyStats(platform: Platform, listId: string, playerId: string | null) {
  const record = await openRecord(platform, listId, playerId, "daily");
  return dailyFigures(record, await record.results());
}

/** The same, with the imported baseline beside them and added to them. */
export async function dailyRecord(
  platform: Platform,
  listId: string,
  playerId: string | null,
  kind: "daily" | "fourDaily" = "daily",
) {
  const record = await openRecord(platform, listId, playerId, kind);
  return wholeRecord(platform, playerId, record, await record.results());
}

/** The stats page's figures for one kind of game. Only dailies have streaks. */
export async function overview(
  platform: Platform,
  playerId: string | null,
  { list, kind }: { readonly list: string; readonly kind: GameKind },
) {
  const record = await openRecord(platform, list, playerId, kind);
  const results = await record.results();
  const midnight = startOfDay(record.timeZone, addDays(record.calendar.today, 1));
  return {
    /** Milliseconds until the player's midnight, which may end a streak. */
    dayEndsIn: midnight.getTime() - platform.clock.now().getTime(),
    ...tallyOf(record, results),
    trend: trend(results),
    daily: isDailyKind(kind) ? await wholeRecord(platform, playerId, record, results) : null,
  };
}
