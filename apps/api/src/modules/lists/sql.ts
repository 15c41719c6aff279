import type { Day } from "@itsumoji/core/calendar";
import type { Tx } from "../../platform/database/database";
import { refuse } from "../../platform/refusal";

/**
 * Makes changes to one list take turns, across processes, until the transaction ends. The lock
 * is weak enough to let games of the list be started meanwhile.
 */
export async function lockList(tx: Tx, listId: string) {
  const [list] = await tx.$queryRaw<{ version: number; firstDay: Day | null; units: string[] }[]>`
    SELECT version, "firstDay", units FROM "List" WHERE id = ${listId} FOR NO KEY UPDATE`;
  return list ?? refuse("NOT_FOUND", "no-such-list");
}

/** Also holds back a group that is about to choose the list, which deleting it would cascade to. */
export async function lockListToDelete(tx: Tx, listId: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "List" WHERE id = ${listId} FOR UPDATE`;
}
