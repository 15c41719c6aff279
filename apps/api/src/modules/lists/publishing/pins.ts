import { latestToday } from "@itsumoji/core/calendar";
import type { Tx } from "../../../platform/database/database";
import { type Actor, audit, type Curator } from "../../audit";
import { knownAnswers } from "../schedule/secrecy";

/** The pins that a new version or a block could still take off. */
export async function comingPins(db: Tx, now: Date, listId: string) {
  const pinned = await db.puzzle.findMany({
    where: { listId, pinned: true, day: { gt: latestToday(now) } },
    orderBy: { day: "asc" },
  });
  return pinned.map(({ day, answer: word }) => ({ day, word }));
}

type Pin = Awaited<ReturnType<typeof comingPins>>[number];

/** Pins as a warning names them. Its date would give away an answer that the curator has not seen. */
export async function pinsAsKnown(curator: Curator, listId: string, pins: readonly Pin[]) {
  if (pins.length === 0) return [];
  const { knows } = await knownAnswers(curator, listId);
  return pins.map(({ day, word }) => ({ word, day: knows(day) ? day : null }));
}

/** Logs the pins that are about to go. Call it with the list locked, before the change. */
export async function auditLostPins(
  tx: Tx,
  actor: Actor,
  listId: string,
  stays: (word: string) => boolean,
): Promise<void> {
  for (const { day, word } of await comingPins(tx, actor.platform.clock.now(), listId)) {
    if (!stays(word)) await audit(tx, actor, "puzzle.unpin", listId, { day, words: [word] });
  }
}
