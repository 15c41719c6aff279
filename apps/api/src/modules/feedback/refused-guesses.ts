import type { Platform } from "../../platform/platform";

const KEPT_PER_LIST = 5000;

/** Counts a guess that was refused as no word. It records no player. */
export async function countRefusedGuess(
  { db }: Platform,
  listId: string,
  word: string,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "RefusedGuess" AS refused ("listId", word, count) VALUES (${listId}, ${word}, 1)
    ON CONFLICT ("listId", word) DO UPDATE SET count = refused.count + 1`;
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
