import type { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { NoRoom } from "../../platform/storage/meter";
import { loadVersion } from "../lists";
import { storedInfo } from "./card-info";
import { sizeOfBook } from "./sql";

/** Losses in one transaction, which PGlite needs to be short. */
const BATCH = 50;

async function findLosses(platform: Platform, playerId: string, take: number) {
  const { db } = platform;
  const uncollected = {
    playerId,
    collected: null,
    OR: [{ status: "lost" }, { status: "won", assisted: true }],
  } satisfies Prisma.GameWhereInput;
  const lists = await db.game.groupBy({ by: ["listId"], where: uncollected });
  if (lists.length === 0) return [];
  const blocks = await db.block.findMany({
    where: { listId: { in: lists.map((it) => it.listId) } },
  });
  const games = await db.game.findMany({
    where: { ...uncollected, NOT: blocks.map(({ listId, word }) => ({ listId, answer: word })) },
    select: { id: true, listId: true, version: true, answer: true, status: true },
    orderBy: { id: "asc" },
    take,
  });
  return Promise.all(
    games.map(async ({ id, listId, version, answer, status }) => {
      const { language, info } = await loadVersion(platform, listId, version);
      return { gameId: id, listId, language, missed: status === "lost", ...info(answer) };
    }),
  );
}

/**
 * Puts in the book, due at once, the answers of games newly lost or won with help. This runs when
 * the book is read, so a game gets there however it arrived: by a guess, an upload or a merge.
 */
export async function collectLosses(platform: Platform, playerId: string): Promise<void> {
  const { db, clock } = platform;
  for (let more = true; more; ) {
    const { room } = await sizeOfBook(platform, playerId);
    const losses = room > 0 ? await findLosses(platform, playerId, Math.min(room, BATCH)) : [];
    if (losses.length === 0) return;
    const now = clock.now();
    const write = async (tx: Tx) => {
      for (const { gameId, listId, language, missed, ...info } of losses) {
        const mark = await tx.collectedLoss.createMany({ data: { gameId }, skipDuplicates: true });
        if (mark.count === 0) continue;
        const key = { playerId, language, word: info.word };
        await tx.wordCard.upsert({
          where: { playerId_language_word: key },
          update: { due: now, ...(missed && { missed }) },
          create: {
            ...key,
            listId,
            ...storedInfo(info),
            missed,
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
