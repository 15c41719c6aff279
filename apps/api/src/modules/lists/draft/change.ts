// Every edit, import and undo of a list's words is stored here.
import type { Tx } from "../../../platform/database/database";
import { accepted, refuse } from "../../../platform/refusal";
import { audit } from "../../audit";
import type { Editor } from "../editors";
import { reopenUndone } from "../requests/undone";
import { announcePuzzles } from "../schedule/follow";
import { publishVersion } from "../schedule/publish";
import { forgetVersions } from "../versions/versions";
import type { Edit } from "./plan";
import { loadDraft, lockDraft } from "./store";
import { onDraft } from "./threads";

const TRIES = 8;
/** How many changes are shown, and how many of a class list's can be undone. */
export const RECENT_CHANGES = 30;

/**
 * Plans a change outside any transaction, then stores it as the next revision. If someone else took
 * that revision meanwhile, it is planned again on top of theirs.
 *
 * @param alongside Runs first in the same transaction, and is told whether any word changes.
 */
export async function changeDraft(
  editor: Editor,
  listId: string,
  edit: Edit,
  alongside?: (tx: Tx, changesWords: boolean) => Promise<unknown>,
) {
  const { platform, id: authorId } = editor;
  const { kind } = edit;
  for (let tries = 0; tries < TRIES; tries++) {
    const source = await loadDraft(platform, listId, editor.teacher);
    const { rules, undone, publication, ...change } = accepted(
      await onDraft(editor, "planChange", [source, edit]),
    );
    const { count, sample } = change;
    const revision = count > 0 || rules ? source.revision + 1 : null;
    const isStored = await platform.db.$transaction(async (tx) => {
      if (!(await lockDraft(tx, source))) return false;
      await alongside?.(tx, count > 0);
      if (revision === null) return true;
      await reopenUndone(tx, listId, undone);
      if (edit.kind === "undo") {
        await tx.draftChange.updateMany({
          where: { listId, revision: edit.revision },
          data: { undone: true },
        });
      }
      if (rules) await tx.list.update({ where: { id: listId }, data: rules.after });
      const createdAt = platform.clock.now();
      // A published change is kept too, for undo. Laying it over its own version does no harm.
      await tx.draftChange.createMany({
        data: { listId, revision, kind, ...change, rules, authorId, createdAt },
      });
      if (publication) {
        await publishVersion(tx, createdAt, { ...publication, note: "", authorId });
        await tx.draftChange.deleteMany({
          where: { listId, revision: { lte: revision - RECENT_CHANGES } },
        });
        // A pupil's browser may be practising on a recent version, which nothing here refers to.
        await forgetVersions(tx, listId, publication.packed.version - RECENT_CHANGES);
      } else {
        await audit(tx, editor, `draft.${kind}`, listId, { words: sample, count, ...rules?.after });
      }
      return true;
    });
    if (!isStored) continue;
    if (publication) await announcePuzzles(platform, listId);
    return { revision, count, sample };
  }
  return refuse("CONFLICT", "changed-meanwhile");
}
