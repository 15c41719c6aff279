import { inPages } from "../platform/database/pages";
import type { Platform } from "../platform/platform";
import { daysBefore, KEPT_DAYS } from "../platform/retention";
import { abandonedAmong, lockPlayersAndGames, unreferenced } from "./sql";

/** Deletes guests who opened the page, never guessed, and have not been back for a month. */
export async function removeAbandonedGuests({ db, clock, log }: Platform): Promise<number> {
  const cutoff = daysBefore(clock.now(), KEPT_DAYS.idleGuest);
  const noRows = await unreferenced(db);
  const guests = inPages<{ id: string }>((take, last) =>
    db.player.findMany({
      where: { id: { gt: last?.id }, userId: null },
      select: { id: true },
      orderBy: { id: "asc" },
      take,
    }),
  );

  let removed = 0;
  for await (const page of guests) {
    const ids = page.map(({ id }) => id);
    const found = await abandonedAmong(db, ids, cutoff, noRows);
    if (found.length === 0) continue;
    removed += await db.$transaction(async (tx) => {
      // Locked and then judged again, so that a guest who comes back just now keeps their guess.
      await lockPlayersAndGames(tx, found);
      const id = { in: await abandonedAmong(tx, found, cutoff, noRows) };
      return (await tx.player.deleteMany({ where: { id } })).count;
    });
  }
  if (removed > 0) log.info({ removed }, "removed abandoned guests");
  return removed;
}
