import { addDays, type Day, earliestToday } from "@itsumoji/core/calendar";
import type { Curator } from "../../audit";

/**
 * Says whether a curator may be shown a date's answer with no look recorded: nobody can still play
 * it as a daily, or they have finished it, or their look is on record already.
 */
export async function knownAnswers({ platform, id: playerId }: Curator, listId: string) {
  const { db, clock } = platform;
  // A daily may be finished on the day after its own.
  const firstOpen = addDays(earliestToday(clock.now()), -1);
  const where = { playerId, listId, day: { gte: firstOpen } };
  const select = { day: true };
  const looks = await db.answerLook.findMany({ where, select });
  const finished = await db.game.findMany({
    where: { ...where, kind: { not: "fourDaily" }, status: { not: "playing" } },
    select,
  });
  const known = new Set([...looks, ...finished].map(({ day }) => day));
  return { firstOpen, knows: (day: Day) => day < firstOpen || known.has(day) };
}
