import type { Db } from "../../platform/database/database";

/** A class's list has no curators, and is not counted. */
export const countRefusedGuess = (db: Db, listId: string, word: string) => db.$executeRaw`
  INSERT INTO "RefusedGuess" AS refused ("listId", word, count)
  SELECT id, ${word}, 1 FROM "List" WHERE id = ${listId} AND visibility <> 'private'
  ON CONFLICT ("listId", word) DO UPDATE SET count = refused.count + 1`;

export const keepCommonestGuesses = (db: Db, perList: number) => db.$executeRaw`
  DELETE FROM "RefusedGuess" WHERE ("listId", word) IN (
    SELECT "listId", word FROM (
      SELECT "listId", word, row_number() OVER (PARTITION BY "listId" ORDER BY count DESC) AS place
      FROM "RefusedGuess" WHERE NOT decided
    ) ranked WHERE place > ${perList})`;
