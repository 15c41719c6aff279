import { dayIn, hourIn } from "@itsumoji/core/calendar";
import { LOCALES } from "@itsumoji/core/site";
import { z } from "zod";
import type { User } from "../../platform/auth";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { listId, openList } from "../lists";
import { lockPlayers, settleZone, timeZone } from "../players";
import { isPushService, pushKeys, subscription } from "./push";

const MOST_DEVICES = 10;

/** The key that a browser subscribes with, and the player's reminders, among which it finds its own. */
export async function describeReminders(platform: Platform, playerId: string | null) {
  const reminders = await platform.db.reminder.findMany({
    where: { playerId: playerId ?? "" },
    select: { endpoint: true, hour: true, listId: true },
  });
  return { publicKey: (await pushKeys(platform)).publicKey, reminders };
}

export const newReminder = z.object({
  subscription,
  list: listId,
  hour: z.int().min(0).max(23),
  timeZone,
  locale: z.enum(LOCALES),
});

/** A browser has one reminder, which belongs to whoever last asked for it there. */
export async function setReminder(
  platform: Platform,
  owner: { readonly playerId: string; readonly sessionId: string | null },
  { subscription: { endpoint, keys }, list, hour, timeZone, locale }: z.infer<typeof newReminder>,
): Promise<void> {
  const { playerId } = owner;
  if (!isPushService(platform.config, endpoint)) refuse("BAD_REQUEST", "unknown-push-service");
  await openList(platform, list, playerId);
  const zone = await settleZone(platform, playerId, timeZone);
  const now = platform.clock.now();
  // An hour that has already begun is next due tomorrow.
  const dueDay = hourIn(zone, now) >= hour ? dayIn(zone, now) : "";
  const fields = { ...owner, ...keys, listId: list, hour, locale, dueDay, ignored: 0 };
  await platform.db.$transaction(async (tx) => {
    await lockPlayers(tx, [playerId]);
    if ((await tx.reminder.count({ where: { playerId, NOT: { endpoint } } })) >= MOST_DEVICES) {
      refuse("BAD_REQUEST", "too-many-reminders", { limit: MOST_DEVICES });
    }
    await tx.reminder.upsert({
      where: { endpoint },
      create: { ...fields, endpoint, createdAt: now },
      update: fields,
    });
  });
}

/** Only the browser knows its address, so that is proof enough, whoever is using it now. */
export async function endReminder({ db }: Platform, endpoint: string): Promise<void> {
  await db.reminder.deleteMany({ where: { endpoint } });
}

/**
 * Makes a browser's reminder end with its new session: the one that its guest brought into the
 * account, or that of the account's earlier session there.
 */
export async function tieRemindersTo({ db }: Platform, user: User, earlierSessionId?: string) {
  await db.reminder.updateMany({
    where: {
      player: { userId: user.id },
      OR: [{ sessionId: null }, { sessionId: earlierSessionId ?? user.sessionId }],
    },
    data: { sessionId: user.sessionId },
  });
}
