// The hour is read from each zone's clock as it comes, and never worked out ahead. So travel and
// summer time need no code, and an hour that the clocks skip or repeat still comes once.
import { addDays, type Day, dayIn, hourIn, startOfDay } from "@itsumoji/core/calendar";
import { firstLocale, REMINDER_DAYS } from "@itsumoji/core/site";
import type { Reminder } from "../../generated/client";
import { enqueue, type Job } from "../../platform/jobs";
import type { Platform } from "../../platform/platform";
import { presentList } from "../lists";
import { dailyRecord } from "../stats";
import { push } from "./push";
import { WORDING } from "./wording";

/** A server that was down at the hour still sends for this long, within the same date. */
const GRACE_HOURS = 3;
const BATCH = 50;

async function queueDue(platform: Platform, timeZone: string, now: Date): Promise<void> {
  const [day, hour] = [dayIn(timeZone, now), hourIn(timeZone, now)];
  const due = { hour: { gt: hour - GRACE_HOURS, lte: hour }, dueDay: { lt: day } };
  const where = { ...due, player: { timeZone } };
  for (;;) {
    const found = await platform.db.reminder.findMany({ where, select: { id: true }, take: BATCH });
    if (found.length === 0) return;
    await platform.db.$transaction(async (tx) => {
      const claimed = await tx.reminder.updateManyAndReturn({
        where: { ...due, id: { in: found.map(({ id }) => id) } },
        data: { dueDay: day },
        select: { id: true },
      });
      for (const { id } of claimed)
        await enqueue(platform, sendReminder, { key: id, data: day }, tx);
    });
  }
}

export const findDueReminders: Job = {
  name: "find-due-reminders",
  everySeconds: 60,
  async run(platform) {
    const zones = await platform.db.player.groupBy({
      by: ["timeZone"],
      where: { reminders: { some: {} } },
    });
    for (const { timeZone } of zones) {
      if (timeZone) await queueDue(platform, timeZone, platform.clock.now());
    }
  },
};

/** How many messages in a row have brought no guess at any daily. */
async function timesIgnored({ db }: Platform, { playerId, sentAt, sentDay, ignored }: Reminder) {
  if (!sentAt) return 0;
  const since = [{ startedAt: { gte: sentAt } }, { finishedAt: { gte: sentAt } }];
  const played = await db.game.count({ where: { playerId, day: { gte: sentDay }, OR: since } });
  return played > 0 ? 0 : ignored;
}

async function isUnfinished({ db }: Platform, playerId: string, listId: string, day: Day) {
  const finished = { playerId, kind: "daily", status: { not: "playing" } } as const;
  const settled = [{ void: true }, { games: { some: finished } }];
  return (await db.puzzle.count({ where: { listId, day, OR: settled } })) === 0;
}

export const sendReminder: Job = {
  name: "send-reminder",
  async run(platform, { key: id, data: day, isLastTry }) {
    const { db, clock } = platform;
    const reminder = await db.reminder.findUnique({
      where: { id },
      include: { player: { select: { timeZone: true, settings: true } }, session: true },
    });
    if (!reminder) return;
    const { playerId, player, session, sentDay, sentAt } = reminder;
    const [zone, now] = [player.timeZone ?? "UTC", clock.now()];
    const end = () => db.reminder.deleteMany({ where: { id } });

    const list = await presentList(platform, reminder.listId, playerId);
    const ignored = await timesIgnored(platform, reminder);
    // Better Auth dates sessions by the system clock.
    const isSignedOut = session !== null && session.expiresAt <= new Date();
    if (!list || isSignedOut || ignored >= REMINDER_DAYS) return end();
    if (dayIn(zone, now) !== day || !(await isUnfinished(platform, playerId, list, day))) return;

    const words =
      WORDING[firstLocale((player.settings as { locale?: string }).locale, reminder.locale)];
    const { currentStreak } = (await dailyRecord(platform, list, playerId)).combined;
    const message = {
      title: words.title,
      body: ignored === REMINDER_DAYS - 1 ? words.last : words.invitation(currentStreak),
      stop: words.stop,
      path: `/play/${list}`,
    };
    // Recorded before it is sent: a crash in between loses a message, and never repeats one.
    const { count } = await db.reminder.updateMany({
      where: { id, sentDay: { lt: day } },
      data: { sentDay: day, sentAt: now, ignored: ignored + 1 },
    });
    if (count === 0) return;
    const untilMidnight = (startOfDay(zone, addDays(day, 1)).getTime() - now.getTime()) / 1000;
    try {
      if ((await push(platform, reminder, message, Math.floor(untilMidnight))) === "gone")
        await end();
    } catch (error) {
      // A last failure counts as ignored, so an address that never works is given up too.
      if (!isLastTry)
        await db.reminder.updateMany({ where: { id }, data: { sentDay, sentAt, ignored } });
      throw error;
    }
  },
};
