import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { NoRoom } from "../../platform/storage/meter";
import { loadVersion } from "../lists";
import { storedInfo } from "./card-info";
import { sizeOfBook } from "./size";

/** Losses in one transaction, which PGlite needs to be short. */
const BATCH = 50;

async function findLosses(platform: Platform, playerId: string, take: number) {
  const games = await platform.db.$queryRaw<
    { id: string; listId: string; version: number; answer: string }[]
  >`
    SELECT g.id, g."listId", g.version, g.answer FROM "Game" g
    WHERE g."playerId" = ${playerId} AND g.status = 'lost'
      AND NOT EXISTS (SELECT FROM "CollectedLoss" c WHERE c."gameId" = g.id)
      AND NOT EXISTS (SELECT FROM "Block" b WHERE b."listId" = g."listId" AND b.word = g.answer)
    ORDER BY g.id LIMIT ${take}`;
  return Promise.all(
    games.map(async ({ id, listId, version, answer }) => {
      const { language, info } = await loadVersion(platform, listId, version);
      return { gameId: id, listId, language, ...info(answer) };
    }),
  );
}

/**
 * Puts the answers of newly lost games in the book, due at once. This runs when the book is read,
 * so a loss gets there however it arrived: by a guess, an upload or a merge.
 */
export async function collectLosses(platform: Platform, playerId: string): Promise<void> {
  const { db, clock } = platform;
  for (let more = true; more; ) {
    const { room } = await sizeOfBook(platform, playerId);
    const losses = room > 0 ? await findLosses(platform, playerId, Math.min(room, BATCH)) : [];
    if (losses.length === 0) return;
    const now = clock.now();
    const write = async (tx: Tx) => {
      for (const { gameId, listId, language, ...info } of losses) {
        const mark = await tx.collectedLoss.createMany({ data: { gameId }, skipDuplicates: true });
        if (mark.count === 0) continue;
        const key = { playerId, language, word: info.word };
        await tx.wordCard.upsert({
          where: { playerId_language_word: key },
          update: { missed: true, due: now },
          create: {
            ...key,
            listId,
            ...storedInfo(info),
            missed: true,
            createdAt: now,
            due: now,
          },
        });
      }
    };
    try {
      await db.$transaction(write);
    } catch (error) {
      // With storage full the book can still be read, and these wait for room.
      if (error instanceof NoRoom) return;
      throw error;
    }
    more = losses.length === BATCH;
  }
}
