// A teacher edits a class list with the studio's table. It has no draft to publish: each change is
// a version at once, and no audit entry, since a class is closed to admins.

import type { Sender } from "../../../platform/context";
import type { Tx } from "../../../platform/database/database";
import type { Platform } from "../../../platform/platform";
import { accepted, refuse } from "../../../platform/refusal";
import { CLASS_FILE_LIMITS } from "../../groups";
import { publishVersion } from "../../schedule";
import { RECENT_CHANGES } from "../draft/editing";
import type { Edit } from "../draft/plan";
import { loadDraft, lockDraft, onDraft } from "../draft/store";

const TRIES = 4;
/** A pupil's browser may be practising on one of these, which nothing here refers to. */
const SPARE_VERSIONS = 30;

async function forgetOld(tx: Tx, listId: string, version: number, revision: number) {
  await tx.draftChange.deleteMany({
    where: { listId, revision: { lte: revision - RECENT_CHANGES } },
  });
  await tx.$executeRaw`
    DELETE FROM "ListVersion" WHERE "listId" = ${listId} AND version BETWEEN 2 AND ${version - SPARE_VERSIONS}
      AND version NOT IN (
        SELECT version FROM "Puzzle" WHERE "listId" = ${listId}
        UNION SELECT version FROM "Round" WHERE "listId" = ${listId}
        UNION SELECT version FROM "Game" WHERE "listId" = ${listId})`;
}

export async function editClassList(
  { platform, by }: { platform: Platform; by: Sender },
  listId: string,
  edit: Edit,
) {
  const authorId = by.playerId;
  for (let tries = 0; tries < TRIES; tries++) {
    const source = await loadDraft(platform, listId, authorId);
    const { change, packed, words, text } = accepted(
      await onDraft(platform, "planClassEdit", [source, edit], by),
    );
    const { patches, count, sample } = change;
    if (count === 0) return { revision: null, count, sample };
    const limits = CLASS_FILE_LIMITS;
    const isRemoval = edit.kind === "remove";
    if (words > limits.rows && !isRemoval)
      refuse("BAD_REQUEST", "list-too-large", { limit: limits.rows });
    if (text > limits.text && !isRemoval)
      refuse("BAD_REQUEST", "list-text-too-large", { limit: limits.text });
    const revision = source.revision + 1;
    const createdAt = platform.clock.now();
    const write = async (tx: Tx) => {
      if (!(await lockDraft(tx, source))) return false;
      await publishVersion(tx, createdAt, { packed, note: "", authorId });
      if (edit.kind === "undo") {
        const where = { listId, revision: edit.revision };
        await tx.draftChange.updateMany({ where, data: { undone: true } });
      }
      // Kept so that it can be undone. Laying it over the version that holds it does no harm.
      await tx.draftChange.createMany({
        data: { listId, revision, kind: edit.kind, patches, count, sample, authorId, createdAt },
      });
      await forgetOld(tx, listId, packed.version, revision);
      return true;
    };
    if (await platform.db.$transaction(write)) return { revision, count, sample };
  }
  return refuse("CONFLICT", "changed-meanwhile");
}
