// What moderation needs of a class's words, which admins cannot otherwise read.
import type { Tx } from "../../platform/database/database";
import type { Platform } from "../../platform/platform";
import { changeDraft } from "./draft/change";
import { CLASS_LIST } from "./editors";
import { loadEntries } from "./versions/versions";

/** A word of a class's list that has not been blocked, with the teacher who answers for it. */
export async function findClassWord(db: Tx, id: string, word: string) {
  const list = await db.list.findFirst({
    where: { id, ...CLASS_LIST, blocks: { none: { word } } },
  });
  if (!list?.ownerId) return undefined;
  const entry = (await loadEntries(db, id, list.version)).find((it) => it.word === word);
  return entry && { entry, ownerId: list.ownerId };
}

/** Empties what was written of a word, as a correction, so that it leaves prompts and cards too. */
export async function clearClassWord(platform: Platform, id: string, word: string): Promise<void> {
  const list = await platform.db.list.findFirst({ where: { id, ...CLASS_LIST } });
  if (!list?.ownerId) return;
  const before = (await loadEntries(platform.db, id, list.version)).find((it) => it.word === word);
  if (!before) return;
  const after = { ...before, spellings: [], meanings: [], corrections: undefined };
  const teacher = list.ownerId;
  await changeDraft({ platform, id: null, teacher }, id, { kind: "edit", before, after });
}
