import { addDays, type Day, dayIn, daysBetween, startOfDay } from "@itsumoji/core/calendar";
import { RATINGS, rate } from "@itsumoji/core/learning";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { listId } from "../lists";
import { notifyPlayer, timeZone } from "../players";
import { bookZone, memoryOf, shownCard } from "./card";
import { copyIn, NO_LIST } from "./card-info";
import { addCard, cardKey } from "./cards";

export const cardRating = cardKey.extend({
  rating: z.enum(RATINGS),
  /** The date on the device when it was rated, which may have been offline. Default: today. */
  day: z.iso.date().optional(),
  /** For a word that is new to the book: the list that it comes from. */
  list: listId.optional(),
  /** The card's `reps` when it was shown, which makes a second sending change nothing. */
  reps: z.int().min(0).max(1_000_000),
  timeZone: timeZone.optional(),
});
type Recall = z.infer<typeof cardRating>;

const HALF_A_DAY_MS = 12 * 3_600_000;

/** Unlike midnight, it keeps its date when the player moves some zones to the west. */
const noonOf = (timeZone: string, day: Day) =>
  new Date(startOfDay(timeZone, day).getTime() + HALF_A_DAY_MS);

/** Schedules a card by how well it was remembered, and gives the card as it then is. */
export async function rateCard(platform: Platform, playerId: string, recall: Recall) {
  const { db, clock } = platform;
  const { language, word, list, rating, reps } = recall;
  const where = { playerId, language, word };
  if (list) {
    await addCard(platform, playerId, { list, word }, false);
    // A device that a pupil's code opened sees only the class's cards, so this must become one.
    const fromElsewhere = { ...where, listId: { notIn: [list, NO_LIST] } };
    await db.wordCard.updateMany({ where: fromElsewhere, data: { listId: list } });
  }
  const read = async () =>
    (await db.wordCard.findFirst({ where })) ?? refuse("NOT_FOUND", "no-such-card");
  const timeZone = await bookZone(platform, playerId, recall.timeZone);
  const now = clock.now();
  const today = dayIn(timeZone, now);
  // A device may be a date ahead of its player's zone. Any later than that, and its clock is wrong.
  const day = recall.day && recall.day <= addDays(today, 1) ? recall.day : today;

  const { dueDay, lastDay, ...memory } = rate(memoryOf(await read(), timeZone), rating, day);
  const ratedOn = lastDay ?? day;
  const { count } = await db.wordCard.updateMany({
    where: { ...where, reps },
    data: {
      ...memory,
      reps: reps + 1,
      due: noonOf(timeZone, dueDay),
      scheduledDays: daysBetween(ratedOn, dueDay),
      lastReview: ratedOn === today ? now : noonOf(timeZone, ratedOn),
    },
  });
  if (count > 0) notifyPlayer(platform, playerId, "games");
  const row = await read();
  return shownCard(row, copyIn(row), timeZone, now);
}
