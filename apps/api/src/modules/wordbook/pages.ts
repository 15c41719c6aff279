import type { WordCard } from "../../generated/client";
import type { Db } from "../../platform/database/database";
import { inPages } from "../../platform/database/pages";

/** A player's cards as they are stored, a page at a time. */
export const storedCards = (db: Db, playerId: string) =>
  inPages<Omit<WordCard, "playerId">>((take, last) =>
    db.wordCard.findMany({
      where: {
        playerId,
        ...(last && {
          OR: [
            { language: last.language, word: { gt: last.word } },
            { language: { gt: last.language } },
          ],
        }),
      },
      omit: { playerId: true },
      orderBy: [{ language: "asc" }, { word: "asc" }],
      take,
    }),
  );
