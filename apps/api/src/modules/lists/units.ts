// A class list grows by a unit at a time, and its teacher chooses which are played. A unit is a tag.
import { refuse } from "../../platform/refusal";
import { changeDraft } from "./draft/change";
import { type Editor, editableList } from "./editors";
import type { Upload } from "./import/compare";
import { announcePuzzles } from "./schedule/follow";
import { Schedule } from "./schedule/schedule";
import { loadTags } from "./versions/tags";

async function unitsIn({ platform, teacher }: Editor, listId: string) {
  const list = await editableList(platform.db, listId, teacher);
  return { chosen: list.units, known: await loadTags(platform, listId, list.version) };
}

export async function unitsOf(editor: Editor, listId: string) {
  const { chosen, known } = await unitsIn(editor, listId);
  return [...known].map(([unit, { length }]) => ({
    unit,
    words: length,
    isChosen: chosen.includes(unit),
  }));
}

export async function chooseUnits(editor: Editor, listId: string, units: string[]) {
  const { platform } = editor;
  const { known } = await unitsIn(editor, listId);
  const unit = units.find((it) => !known.has(it));
  if (unit !== undefined) refuse("NOT_FOUND", "no-such-unit", { unit });
  await platform.db.$transaction(async (tx) => {
    await tx.list.update({ where: { id: listId }, data: { units: [...new Set(units)] } });
    await (await Schedule.open(tx, platform.clock.now(), listId, {})).replaceRepeats();
  });
  await announcePuzzles(platform, listId);
}

/** Adds a file's words to a list. With `playUnit`, a class goes on to play only these, if any is an answer. */
export async function addUnit(editor: Editor, listId: string, upload: Upload, playUnit = false) {
  const change = await changeDraft(editor, listId, { kind: "import", upload });
  const unit = playUnit && editor.teacher && upload.unit;
  if (unit && (await unitsIn(editor, listId)).known.has(unit)) {
    await chooseUnits(editor, listId, [unit]);
  }
  return change;
}
