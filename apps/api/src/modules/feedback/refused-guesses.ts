import type { Day } from "@itsumoji/core/calendar";
import type { Platform } from "../../platform/platform";
import { acceptedFrom } from "./accepted-from";

const KEPT_PER_LIST = 5000;

/**
 * For a guess that a game refused as no word: the date from which it is accepted, if a later
 * version has allowed it. Otherwise it is counted for the curators, with no record of the player.
 * A class's list has no curators.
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
  await db.$executeRaw`
    INSERT INTO "RefusedGuess" AS refused ("listId", word, count)
    SELECT id, ${word}, 1 FROM "List" WHERE id = ${listId} AND visibility <> 'private'
    ON CONFLICT ("listId", word) DO UPDATE SET count = refused.count + 1`;
  return undefined;
}

/** Most refused guesses are slips that nobody makes twice. Only the commonest are kept. */
export async function forgetRareGuesses({ db }: Platform): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "RefusedGuess" WHERE ("listId", word) IN (
      SELECT "listId", word FROM (
        SELECT "listId", word, row_number() OVER (PARTITION BY "listId" ORDER BY count DESC) AS place
        FROM "RefusedGuess" WHERE NOT decided
      ) ranked WHERE place > ${KEPT_PER_LIST})`;
}
