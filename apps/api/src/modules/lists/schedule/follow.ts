// What has begun follows a correction for as long as nobody has guessed at it.
import { earliestToday } from "@itsumoji/core/calendar";
import type { Game, Prisma } from "../../../generated/client";
import type { Tx } from "../../../platform/database/database";
import type { Platform } from "../../../platform/platform";
import { notifyPlayer } from "../../players";
import type { PackedVersion } from "../versions/pack";

const UNGUESSED = { turns: 0, status: "playing" } as const;

/** Gives one puzzle's games another answer, unless any of them has been played. */
export async function moveUnguessed(
  tx: Tx,
  games: Prisma.GameWhereInput,
  next: Pick<Game, "answer" | "version">,
): Promise<boolean> {
  const isPlayed = async () => (await tx.game.count({ where: { ...games, NOT: UNGUESSED } })) > 0;
  if (await isPlayed()) return false;
  // This locks them, so that no guess can land between the second look and the change.
  await tx.game.updateMany({ where: { ...games, ...UNGUESSED }, data: UNGUESSED });
  if (await isPlayed()) return false;
  await tx.game.updateMany({ where: games, data: next });
  return true;
}

export const usingList = (listId: string) => [{ listId }, { wordLists: { has: listId } }];

/** Gives open rounds the corrected form of each word that nobody has guessed at. */
export async function correctRounds(
  tx: Tx,
  { listId, version, answers }: PackedVersion,
  renames: ReadonlyMap<string, string>,
): Promise<void> {
  const where = { OR: usingList(listId), endedAt: null, words: { hasSome: [...renames.keys()] } };
  // Written first, for its lock, which is taken before those of the games.
  for (const round of await tx.round.updateManyAndReturn({ where, data: { endedAt: null } })) {
    const { id: roundId, words } = round;
    const wordLists = words.map((_, i) => round.wordLists[i] ?? round.listId);
    const wordVersions = words.map((_, i) => round.wordVersions[i] ?? round.version);
    for (const [i, word] of words.entries()) {
      const answer = renames.get(word) ?? "";
      const isCorrected =
        wordLists[i] === listId && answers.includes(answer) && !answers.includes(word);
      if (!isCorrected || words.includes(answer)) continue;
      if (!(await moveUnguessed(tx, { roundId, position: i + 1 }, { answer, version }))) continue;
      [words[i], wordVersions[i]] = [answer, version];
      await tx.round.update({ where: { id: roundId }, data: { words, wordLists, wordVersions } });
    }
  }
}

/** Gives word books the corrected form, or a learner would go on practising the mistake. */
export async function correctCards(
  tx: Tx,
  { listId, answers }: PackedVersion,
  renames: ReadonlyMap<string, string>,
): Promise<void> {
  for (const [word, corrected] of renames) {
    if (!answers.includes(corrected) || answers.includes(word)) continue;
    const hasIt = { wordCards: { some: { word: corrected } } };
    await tx.wordCard.deleteMany({ where: { listId, word, player: hasIt } });
    await tx.wordCard.updateMany({ where: { listId, word }, data: { word: corrected } });
  }
}

/** Tells those who have an empty board open, since its word, and so its length, may be new. */
export async function announcePuzzles(platform: Platform, listId: string): Promise<void> {
  const { db, clock } = platform;
  const list = await db.list.findUnique({ where: { id: listId }, select: { version: true } });
  const isOpen = [{ day: { gte: earliestToday(clock.now()) } }, { roundId: { not: null } }];
  const where = { listId, version: list?.version ?? 0, ...UNGUESSED, OR: isOpen };
  for (const { playerId } of await db.game.groupBy({ by: "playerId", where })) {
    notifyPlayer(platform, playerId, "games");
  }
}
