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
  const data = { decided: false, decision: null, decidedAt: null, changedDraft: false };
  for (const [decision, words] of Object.entries(undone)) {
    if (words.length === 0) continue;
    // An import's undo names far more words than have been decided on.
    const decided = { where: { listId, decision }, select: { word: true } };
    const rows = [
      ...(await tx.feedback.findMany(decided)),
      ...(await tx.refusedGuess.findMany(decided)),
    ];
    const isUndone = new Set(words);
    const word = { in: [...new Set(rows.map((it) => it.word))].filter((it) => isUndone.has(it)) };
    if (word.in.length === 0) continue;
    await tx.feedback.updateMany({ where: { listId, decision, word }, data });
    await tx.refusedGuess.updateMany({ where: { listId, decision, word }, data });
  }
}
