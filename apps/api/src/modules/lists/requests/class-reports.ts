// Pupils' reports of a mistake in a class's word go to its teachers.
import { headwordOf } from "@itsumoji/core/phrase";
import { type Editor, editableList } from "../editors";
import { loadVersion } from "../versions/versions";
import { markDecided } from "./decisions";
import { waitingWords } from "./queue";

/** The most reported first. Nobody is named. */
export async function classReports({ platform, teacher }: Editor, listId: string) {
  const { db } = platform;
  const { version } = await editableList(db, listId, teacher);
  const { info } = await loadVersion(platform, listId, version);
  const reports = await waitingWords(db, listId, "report");
  return reports.map((report) => ({ ...report, written: headwordOf(info(report.word)) }));
}

export async function settleClassReport(editor: Editor, listId: string, word: string) {
  const { db } = editor.platform;
  await editableList(db, listId, editor.teacher);
  await markDecided(db, editor, { listId, kind: "report", word }, "keep-answer");
}
