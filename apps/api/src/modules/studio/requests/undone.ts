// A request is decided by a change to the draft, so it opens again when the change is taken back.
import type { Tx } from "../../../platform/database/database";
import type { Patch } from "../draft/patches";

/** For each decision that changes the draft, the words of which these patches do the opposite. */
export const undoneBy = (patches: readonly Patch[]) => ({
  allow: patches.flatMap(({ word, after }) => (after ? [] : word)),
  demote: patches.flatMap(({ word, before, after }) =>
    before?.role === "guess" && after?.role === "answer" ? word : [],
  ),
});

export type Undone = ReturnType<typeof undoneBy>;

export async function reopenUndone(tx: Tx, listId: string, undone: Undone): Promise<void> {
  for (const [decision, words] of Object.entries(undone)) {
    if (words.length === 0) continue;
    await tx.$executeRaw`
      UPDATE "Feedback" SET decided = false, decision = NULL, "decidedAt" = NULL
      WHERE "listId" = ${listId} AND decision = ${decision}
        AND word IN (SELECT unnest(string_to_array(${words.join()}, ',')))`;
    await tx.$executeRaw`
      UPDATE "RefusedGuess" SET decided = false, decision = NULL, "decidedAt" = NULL
      WHERE "listId" = ${listId} AND decision = ${decision}
        AND word IN (SELECT unnest(string_to_array(${words.join()}, ',')))`;
  }
}
