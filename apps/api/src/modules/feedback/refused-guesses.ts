import type { Day } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { acceptedFrom } from "./accepted-from";
import { countRefusedGuess } from "./sql";

/**
 * For a guess that a game refused as no word: the date from which it is accepted, if a later
 * version has allowed it. Otherwise it is counted for the curators, with no record of the player.
 */
export async function judgeRefusedGuess(
  platform: Platform,
  { listId, version }: { readonly listId: string; readonly version: number },
  word: string,
): Promise<Day | undefined> {
  const { db } = platform;
  const isOutdated = await db.list.count({ where: { id: listId, version: { gt: version } } });
  const from = isOutdated ? await acceptedFrom(platform, listId, word) : undefined;
  if (!from) await countRefusedGuess(db, listId, word);
  return from;
}
