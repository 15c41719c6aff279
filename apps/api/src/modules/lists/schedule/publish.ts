import { earliestToday, latestToday } from "@itsumoji/core/calendar";
import type { Tx } from "../../../platform/database/database";
import { refuse } from "../../../platform/refusal";
import { lockList } from "../sql";
import { storeDictionaries } from "../versions/dictionaries";
import type { PackedVersion } from "../versions/pack";
import { correctCards, correctRounds } from "./follow";
import { Schedule } from "./schedule";

export interface Publication {
  readonly packed: PackedVersion;
  /** Words whose letters it corrects, with their new forms. */
  readonly renames?: ReadonlyMap<string, string>;
  readonly note: string;
  readonly authorId: string | null;
  /** The digest of the shipped list that this installs, and the version of the program that does. */
  readonly release?: string;
  readonly installedBy?: string;
}

/**
 * Stores the list's next version, moves the coming puzzles to it, and replaces the answers that
 * it removed. Refuses with `published-meanwhile` unless it follows the newest version.
 */
export async function publishVersion(tx: Tx, now: Date, publication: Publication): Promise<void> {
  const { packed, renames, ...about } = publication;
  const { answers, ...stored } = packed;
  const { listId, version } = stored;
  const list = await lockList(tx, listId);
  if (version !== list.version + 1) {
    refuse("CONFLICT", "published-meanwhile", { version: list.version });
  }
  if (answers.length === 0) refuse("BAD_REQUEST", "no-answers");

  const dictionaries = await storeDictionaries(tx, packed.dictionaries);
  await tx.listVersion.createMany({
    data: { ...stored, ...about, dictionaries, answerCount: answers.length, createdAt: now },
  });
  await tx.list.update({
    where: { id: listId },
    data: { version, firstDay: list.firstDay ?? earliestToday(now) },
  });
  await tx.puzzle.updateMany({
    where: { listId, day: { gt: latestToday(now) } },
    data: { version },
  });
  const schedule = await Schedule.open(tx, now, listId, { answers, renames });
  await schedule.replaceRepeats();
  if (!renames?.size) return;
  await correctRounds(tx, packed, renames);
  await correctCards(tx, packed, renames);
}
