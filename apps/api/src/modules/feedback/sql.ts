import type { Db } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";

const KEPT_PER_LIST = 5000;

/** A class's list has no curators, and is not counted. */
export const countRefusedGuess = (db: Db, listId: string, word: string) => db.$executeRaw`
  INSERT INTO "RefusedGuess" AS refused ("listId", word, count)
  SELECT id, ${word}, 1 FROM "List" WHERE id = ${listId} AND visibility <> 'private'
  ON CONFLICT ("listId", word) DO UPDATE SET count = refused.count + 1`;

/** Most refused guesses are typos that nobody makes twice. Only the commonest are kept. */
export const forgetRareGuesses = ({ db }: Platform) => db.$executeRaw`
  DELETE FROM "RefusedGuess" WHERE ("listId", word) IN (
    SELECT "listId", word FROM (
      SELECT "listId", word, row_number() OVER (PARTITION BY "listId" ORDER BY count DESC) AS place
      FROM "RefusedGuess" WHERE NOT decided
    ) ranked WHERE place > ${KEPT_PER_LIST})`;
