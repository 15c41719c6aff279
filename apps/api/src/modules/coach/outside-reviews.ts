import type { OutsideReview } from "../../generated/client";
import type { Platform } from "../../platform/platform";
import { RECENT_GAMES } from "./skill";

type Review = Omit<OutsideReview, "playerId" | "listId" | "reviewedAt"> & { list: string };

/** The player's latest reviews of games played elsewhere, oldest first. */
export async function outsideReviews({ db }: Platform, playerId: string | null) {
  if (playerId === null) return [];
  const latest = await db.outsideReview.findMany({
    where: { playerId },
    orderBy: [{ reviewedAt: "desc" }, { answer: "asc" }],
    take: RECENT_GAMES,
    omit: { playerId: true },
  });
  return latest.reverse().map(({ listId, ...review }) => ({ list: listId, ...review }));
}

/** Taken on trust, as a game's scores are. A corrected review keeps its date. */
export async function keepOutsideReview(
  { db, clock }: Platform,
  playerId: string,
  { list: listId, answer, ...review }: Review,
): Promise<void> {
  const key = { playerId, listId, answer };
  await db.outsideReview.upsert({
    where: { playerId_listId_answer: key },
    create: { ...key, ...review, reviewedAt: clock.now() },
    update: review,
  });
}

export async function forgetOutsideReview(
  { db }: Platform,
  playerId: string,
  { list: listId, answer }: Pick<Review, "list" | "answer">,
): Promise<void> {
  await db.outsideReview.deleteMany({ where: { playerId, listId, answer } });
}
