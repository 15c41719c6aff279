// Pupils' reports of a mistake in a class's word go to its teachers.
import { headwordOf } from "@itsumoji/core/phrase";
import { type Editor, editableList } from "../editors";
import { loadVersion } from "../versions/versions";
import { markDecided } from "./decisions";

const SHOWN = 50;

/** The most reported first. Nobody is named. */
export async function classReports({ platform, teacher }: Editor, listId: string) {
  const { db } = platform;
  const { version } = await editableList(db, listId, teacher);
  const groups = await db.feedback.groupBy({
    by: "word",
    where: { listId, kind: "report", decided: false },
    _count: { word: true },
    orderBy: [{ _count: { word: "desc" } }, { word: "asc" }],
    take: SHOWN,
  });
  const { info } = await loadVersion(platform, listId, version);
  return groups.map(({ word, _count }) => ({
    word,
    written: headwordOf(info(word)),
    count: _count.word,
  }));
}

export async function settleClassReport(editor: Editor, listId: string, word: string) {
  const { db } = editor.platform;
  await editableList(db, listId, editor.teacher);
  await markDecided(db, editor, { listId, kind: "report", word }, "keep-answer");
}
