import { type Baseline, readBaseline } from "@itsumoji/core/stats";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { openPlayedList } from "../lists";
import { notifyPlayer } from "../players";

export async function loadBaseline({ db }: Platform, playerId: string, listId: string) {
  const stored = await db.baseline.findUnique({ where: { playerId_listId: { playerId, listId } } });
  if (!stored) return null;
  const { played, won, currentStreak, maxStreak } = stored;
  return {
    source: stored.source as Baseline["source"],
    played,
    won,
    currentStreak,
    maxStreak,
    distribution: Object.fromEntries(stored.distribution.map((count, i) => [i + 1, count])),
    importedAt: stored.importedAt.toISOString(),
  };
}

/** Replaces any earlier import for the list. */
export async function importBaseline(
  platform: Platform,
  playerId: string,
  listId: string,
  text: string,
): Promise<Baseline> {
  await openPlayedList(platform, listId, playerId);
  const { baseline, refusal } = readBaseline(text);
  if (refusal) refuse("BAD_REQUEST", refusal.reason, { ...refusal });
  const figures = {
    ...baseline,
    distribution: Object.values(baseline.distribution),
    importedAt: platform.clock.now(),
  };
  await platform.db.baseline.upsert({
    where: { playerId_listId: { playerId, listId } },
    create: { playerId, listId, ...figures },
    update: figures,
  });
  notifyPlayer(platform, playerId, "games");
  return baseline;
}

export async function removeBaseline(platform: Platform, playerId: string, listId: string) {
  const { count } = await platform.db.baseline.deleteMany({ where: { playerId, listId } });
  notifyPlayer(platform, playerId, "games");
  return { removed: count > 0 };
}
