import type { Platform } from "../../../platform/platform";
import { accepted } from "../../../platform/refusal";
import { CURATED, type Editor, editableList } from "../editors";
import type { Upload } from "../import/compare";
import { RECENT_CHANGES } from "./change";
import type { Edit } from "./plan";
import type { Search } from "./search";
import { loadDraft } from "./store";
import { onDraft } from "./threads";

export async function findWords(editor: Editor, listId: string, query: Search & { page: number }) {
  const { platform } = editor;
  const source = await loadDraft(platform, listId, editor.teacher);
  const found = await onDraft(editor, "searchDraft", [source, query]);
  const blocks = await platform.db.block.findMany({
    where: { listId, word: { in: found.rows.map(({ entry }) => entry.word) } },
  });
  const blocked = new Set(blocks.map(({ word }) => word));
  return {
    ...found,
    rows: found.rows.map((row) => ({ ...row, blocked: blocked.has(row.entry.word) })),
  };
}

export async function recentChanges({ platform, teacher }: Editor, listId: string) {
  await editableList(platform.db, listId, teacher);
  const changes = await platform.db.draftChange.findMany({
    where: { listId, kind: { notIn: ["publish", "rebase"] } },
    omit: { patches: true },
    include: { author: { select: { name: true } } },
    orderBy: { revision: "desc" },
    take: RECENT_CHANGES,
  });
  return changes.map(({ revision, kind, count, sample, undone, author, createdAt }) => ({
    revision,
    count,
    sample,
    undone,
    kind: kind as Edit["kind"],
    author: author?.name ?? null,
    at: createdAt.toISOString(),
  }));
}

/** The draft as a file, for an admin of the site's list or a teacher of a class's. */
export async function exportWords(
  platform: Platform,
  id: string,
  { list, format }: { list: string; format: "csv" | "xlsx" },
) {
  const { db } = platform;
  const isStudios =
    (await db.list.count({ where: { id: list, ...CURATED } })) > 0 &&
    (await db.player.count({ where: { id, user: { role: "admin" } } })) > 0;
  const teacher = isStudios ? undefined : id;
  const { name } = await editableList(db, list, teacher);
  const source = await loadDraft(platform, list, teacher);
  const content = await onDraft({ platform, teacher }, "exportDraft", [source, format]);
  return { name: `${teacher ? name : list}.${format}` as const, content };
}

export async function previewImport(editor: Editor, listId: string, upload: Upload) {
  const source = await loadDraft(editor.platform, listId, editor.teacher);
  return accepted(await onDraft(editor, "previewImport", [source, upload]));
}

export async function listRefusals(editor: Editor, listId: string, upload: Upload) {
  const source = await loadDraft(editor.platform, listId, editor.teacher);
  return accepted(await onDraft(editor, "listRefusals", [source, upload]));
}
