import { type Day, latestToday } from "@itsumoji/core/calendar";
import type { Tx } from "../../../platform/database/database";
import { lockList } from "../sql";
import { Schedule } from "./schedule";

interface ListWord {
  readonly listId: string;
  readonly word: string;
}

/**
 * Acts at once: coming puzzles with the word are redrawn, and those whose date has begun become
 * void. Gives the void dates, but not the redrawn ones, which would tell what was coming.
 */
export async function blockWord(
  tx: Tx,
  now: Date,
  { listId, word }: ListWord,
): Promise<{ voided: Day[] }> {
  const { firstDay } = await lockList(tx, listId);
  await tx.block.createMany({ data: { listId, word, createdAt: now }, skipDuplicates: true });
  const voided = await tx.puzzle.updateManyAndReturn({
    where: { listId, answer: word, void: false, day: { lte: latestToday(now) } },
    data: { void: true },
  });
  await tx.puzzle.updateMany({
    where: { listId, fourAnswers: { has: word } },
    data: { fourVoid: true },
  });
  if (firstDay) await Schedule.open(tx, now, listId);
  return { voided: voided.map((puzzle) => puzzle.day).sort() };
}

/** Lets the word be drawn again. Void dates stay void, as streaks have passed over them. */
export async function unblockWord(tx: Tx, now: Date, { listId, word }: ListWord): Promise<void> {
  const { firstDay } = await lockList(tx, listId);
  await tx.block.deleteMany({ where: { listId, word } });
  if (firstDay) await Schedule.open(tx, now, listId);
}
