import type { Sender } from "../../../platform/context";
import type { Tx } from "../../../platform/database/database";
import type { Platform } from "../../../platform/platform";
import type { Curator } from "../audit";
import type { Edit } from "./plan";
import type { Search } from "./search";
import { type ChangeKind, changeDraft, draftThread, loadDraft, onDraft, SLOW } from "./store";

export const RECENT_CHANGES = 30;

export function editDraft(
  curator: Curator,
  listId: string,
  edit: Edit,
  alongside?: (tx: Tx) => Promise<unknown>,
) {
  const thread = draftThread(curator.platform);
  return changeDraft(
    curator,
    listId,
    edit.kind,
    (source) => thread.run("planChange", [source, edit], SLOW),
    alongside,
  );
}

/** Undoing is a change of its own, so it can be undone too. */
export function undoChange(curator: Curator, listId: string, revision: number) {
  return editDraft(curator, listId, { kind: "undo", revision }, (tx) =>
    tx.draftChange.updateMany({ where: { listId, revision }, data: { undone: true } }),
  );
}

export async function findWords(
  platform: Platform,
  listId: string,
  query: Search & { page: number },
  teacher?: Sender,
) {
  const source = await loadDraft(platform, listId, teacher?.playerId);
  const found = await onDraft(platform, "searchDraft", [source, query], teacher);
  const blocks = await platform.db.block.findMany({
    where: { listId, word: { in: found.rows.map(({ entry }) => entry.word) } },
  });
  const blocked = new Set(blocks.map(({ word }) => word));
  return {
    ...found,
    rows: found.rows.map((row) => ({ ...row, blocked: blocked.has(row.entry.word) })),
  };
}

export async function recentChanges({ platform, id }: Curator, listId: string) {
  const changes = await platform.db.draftChange.findMany({
    where: { listId, kind: { notIn: ["publish", "rebase"] } },
    omit: { patches: true },
    include: { author: { select: { name: true } } },
    orderBy: { revision: "desc" },
    take: RECENT_CHANGES,
  });
  return changes.map(({ revision, kind, count, sample, undone, author, authorId, createdAt }) => ({
    revision,
    count,
    sample,
    undone,
    kind: kind as ChangeKind,
    author: author?.name ?? null,
    own: authorId === id,
    at: createdAt.toISOString(),
  }));
}

export async function exportDraft(
  platform: Platform,
  listId: string,
  format: "csv" | "xlsx",
  teacher?: Sender,
) {
  const source = await loadDraft(platform, listId, teacher?.playerId);
  return onDraft(platform, "exportDraft", [source, format], teacher);
}
