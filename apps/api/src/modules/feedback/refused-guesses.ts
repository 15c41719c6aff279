import type { Day } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { acceptedFrom } from "./accepted-from";
import { countRefusedGuess, keepCommonestGuesses } from "./sql";

const KEPT_PER_LIST = 5000;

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
  if (from) return from;
  await countRefusedGuess(db, listId, word);
  return undefined;
}

/** Most refused guesses are slips that nobody makes twice. Only the commonest are kept. */
export async function forgetRareGuesses({ db }: Platform): Promise<void> {
  await keepCommonestGuesses(db, KEPT_PER_LIST);
}
