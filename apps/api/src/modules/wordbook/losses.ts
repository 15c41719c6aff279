import type { Prisma } from "../../generated/client";
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { NoRoom } from "../../platform/storage/meter";
import { loadVersion } from "../lists";
import { answersOf } from "../play";
import { storedInfo } from "./card-info";
import { sizeOfBook } from "./sql";

/** Losses in one transaction, which PGlite needs to be short. */
const BATCH = 50;

async function findLosses(platform: Platform, playerId: string, room: number) {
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
  // A game of one blocked word waits, in case the word is allowed again.
  const waiting = blocks.map(({ listId, word }) => ({
    listId,
    answer: word,
    otherAnswers: { isEmpty: true },
  }));
  const games = await db.game.findMany({
    where: { ...uncollected, NOT: waiting },
    orderBy: { id: "asc" },
    take: Math.min(room, BATCH),
  });
  const losses = [];
  for (const game of games) {
    const { id, listId, version, guesses, status } = game;
    const { language, info } = await loadVersion(platform, listId, version);
    const missed = status === "lost";
    const words = answersOf(game)
      .filter((word) => !(missed && guesses.includes(word)))
      .filter((word) => !blocks.some((it) => it.listId === listId && it.word === word));
    room -= words.length;
    if (room >= 0) losses.push({ gameId: id, listId, language, missed, words: words.map(info) });
  }
  return losses;
}

/**
 * Puts in the book, due at once, the words newly missed, and those of games won with help. This runs when
 * the book is read, so a game gets there however it arrived: by a guess, an upload or a merge.
 */
export async function collectLosses(platform: Platform, playerId: string): Promise<void> {
  const { db, clock } = platform;
  for (let more = true; more; ) {
    const { room } = await sizeOfBook(platform, playerId);
    const losses = room > 0 ? await findLosses(platform, playerId, room) : [];
    if (losses.length === 0) return;
    const now = clock.now();
    const write = async (tx: Tx) => {
      for (const { gameId, listId, language, missed, words } of losses) {
        const mark = await tx.collectedLoss.createMany({ data: { gameId }, skipDuplicates: true });
        if (mark.count === 0) continue;
        for (const info of words) {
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
