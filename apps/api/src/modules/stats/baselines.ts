import { dayIn } from "@itsumoji/core/calendar";
import { BASELINE_LIMITS, type Baseline, readBaseline } from "@itsumoji/core/stats";
import { z } from "zod";
import type { Platform } from "../../platform/platform";
import { refuse } from "../../platform/refusal";
import { listId, openPlayedList } from "../lists";
import { notifyPlayer, requirePlayer, settleZone, timeZone, zoneOf } from "../players";
import { lockSpareBaseline } from "./sql";

/** The player's imported stats, and a second (spare) import that a merged guest had, if any. */
export async function loadBaselines(
  { db }: Platform,
  where: { readonly playerId: string; readonly listId: string },
  timeZone: string,
) {
  const all = await db.baseline.findMany({ where });
  const pick = (spare: boolean) => {
    const stored = all.find((baseline) => baseline.spare === spare);
    if (!stored) return null;
    const { played, won, currentStreak, maxStreak, includesToday, importedAt } = stored;
    return {
      source: stored.source as Baseline["source"],
      played,
      won,
      currentStreak,
      maxStreak,
      distribution: Object.fromEntries(stored.distribution.map((count, i) => [i + 1, count])),
      importedAt: importedAt.toISOString(),
      importedOn: stored.importedOn ?? dayIn(timeZone, importedAt),
      includesToday,
    };
  };
  return { baseline: pick(false), spareBaseline: pick(true) };
}

export const baselineImport = z.object({
  list: listId,
  text: z.string().max(BASELINE_LIMITS.characters),
  includesToday: z.boolean().default(true),
  timeZone: timeZone.optional(),
});

/** Replaces any earlier import for the list. */
export async function importBaseline(
  platform: Platform,
  playerId: string,
  { list: listId, text, includesToday, timeZone: reported }: z.infer<typeof baselineImport>,
): Promise<Baseline> {
  await openPlayedList(platform, listId, playerId);
  const { baseline, refusal } = readBaseline(text);
  if (refusal) refuse("BAD_REQUEST", refusal.reason, { ...refusal });
  const timeZone = await (reported
    ? settleZone(platform, playerId, reported)
    : zoneOf(platform, playerId));
  const importedAt = platform.clock.now();
  const figures = {
    ...baseline,
    distribution: Object.values(baseline.distribution),
    includesToday,
    importedAt,
    importedOn: timeZone && dayIn(timeZone, importedAt),
  };
  await platform.db.baseline.upsert({
    where: { playerId_listId_spare: { playerId, listId, spare: false } },
    create: { playerId, listId, ...figures },
    update: figures,
  });
  notifyPlayer(platform, playerId, "games");
  return baseline;
}

/** Keeps one of a list's two imported records. With no spare, as on a second try, nothing changes. */
export async function chooseBaseline(
  platform: Platform,
  playerId: string,
  { list: listId, keep }: { readonly list: string; readonly keep: "account" | "spare" },
): Promise<void> {
  await platform.db.$transaction(async (tx) => {
    if (!(await lockSpareBaseline(tx, playerId, listId))) return;
    await tx.baseline.deleteMany({ where: { playerId, listId, spare: keep === "account" } });
    await tx.baseline.updateMany({ where: { playerId, listId }, data: { spare: false } });
  });
  notifyPlayer(platform, playerId, "games");
}

/** Removes the list's imported record, and its spare. */
export async function removeBaseline(platform: Platform, playerId: string, listId: string) {
  const { count } = await platform.db.baseline.deleteMany({ where: { playerId, listId } });
  if (count === 0) await requirePlayer(platform, playerId);
  notifyPlayer(platform, playerId, "games");
  return { removed: count > 0 };
}
