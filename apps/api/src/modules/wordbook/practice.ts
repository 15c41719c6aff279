import { dayIn, startOfDay, utcDay } from "@itsumoji/core/calendar";
import { fsrs, Rating } from "ts-fsrs";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { notifyPlayer } from "../players";
import type { CardKey } from "./cards";
import { bookZone, dueFrom } from "./due";

// People come once a day, so there are no steps of minutes: a forgotten word is back in a day.
const scheduler = fsrs({ enable_short_term: false, request_retention: 0.9 });

const RATINGS = {
  again: Rating.Again,
  hard: Rating.Hard,
  good: Rating.Good,
  easy: Rating.Easy,
} as const;

interface Recall extends CardKey {
  readonly rating: keyof typeof RATINGS;
  /** The card's `reps` when it was shown, which makes a second sending change nothing. */
  readonly reps: number;
  readonly timeZone?: string | undefined;
}

/** Schedules a card by how well it was remembered, and says when it is next due. */
export async function rateCard(
  platform: Platform,
  playerId: string,
  { rating, reps, timeZone: reportedZone, ...key }: Recall,
): Promise<{ due: Date }> {
  const { db, clock } = platform;
  const where = { playerId, ...key };
  const stored = (await db.wordCard.findFirst({ where })) ?? refuse("NOT_FOUND", "no-such-card");
  const timeZone = await bookZone(platform, playerId, reportedZone);
  if (stored.reps !== reps) return { due: dueFrom(timeZone, stored.due) };

  // The scheduler counts dates in UTC, so it is given the player's dates as those.
  const now = clock.now();
  const asDate = (instant: Date) => new Date(dayIn(timeZone, instant));
  const { card } = scheduler.next(
    {
      ...stored,
      elapsed_days: 0,
      scheduled_days: stored.scheduledDays,
      learning_steps: stored.learningSteps,
      last_review: stored.lastReview && asDate(stored.lastReview),
    },
    asDate(now),
    RATINGS[rating],
  );
  const due = startOfDay(timeZone, utcDay(card.due.getTime()));
  const { stability, difficulty, lapses, state } = card;
  await db.wordCard.updateMany({
    where: { ...where, reps },
    data: {
      due,
      stability,
      difficulty,
      lapses,
      state,
      reps: card.reps,
      scheduledDays: card.scheduled_days,
      learningSteps: card.learning_steps,
      lastReview: now,
    },
  });
  notifyPlayer(platform, playerId, "games");
  return { due };
}
