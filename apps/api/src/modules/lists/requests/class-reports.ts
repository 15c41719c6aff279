// Pupils' reports of a mistake in a class's word go to its teachers.
import { type Editor, editableList } from "../editors";
import { markDecided } from "./decisions";

const SHOWN = 50;

/** The most reported first. Nobody is named. */
export async function classReports({ platform: { db }, teacher }: Editor, listId: string) {
  await editableList(db, listId, teacher);
  const groups = await db.feedback.groupBy({
    by: "word",
    where: { listId, kind: "report", decided: false },
    _count: { word: true },
    orderBy: [{ _count: { word: "desc" } }, { word: "asc" }],
    take: SHOWN,
  });
  return groups.map(({ word, _count }) => ({ word, count: _count.word }));
}

export async function settleClassReport(editor: Editor, listId: string, word: string) {
  const { db } = editor.platform;
  await editableList(db, listId, editor.teacher);
  await markDecided(db, editor, { listId, kind: "report", word }, "keep-answer");
}
