// A class list grows by a unit at a time, and its teacher chooses which are played. A unit is a tag.
import type { Tx } from "../../platform/database/database";
import { refuse } from "../../platform/refusal";
import { changeDraft } from "./draft/change";
import { type Editor, editableList } from "./editors";
import type { Upload } from "./import/compare";
import { announcePuzzles } from "./schedule/follow";
import { Schedule } from "./schedule/schedule";
import { lockList } from "./sql";
import { loadEntries } from "./versions/versions";

/** Each with its number of answers, in natural order. "" is that of the words with no tag. */
async function countUnits(db: Tx, listId: string, version: number) {
  const counts = new Map<string, number>();
  for (const { role, tags = [""] } of await loadEntries(db, listId, version)) {
    for (const tag of role === "answer" ? tags : []) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  const { compare } = new Intl.Collator("ja", { numeric: true });
  return new Map([...counts].sort(([a], [b]) => compare(a, b)));
}

export async function unitsOf({ platform: { db }, teacher }: Editor, listId: string) {
  const { version, units } = await editableList(db, listId, teacher);
  return [...(await countUnits(db, listId, version))].map(([unit, words]) => ({
    unit,
    words,
    isChosen: units.includes(unit),
  }));
}

export async function chooseUnits({ platform, teacher }: Editor, listId: string, units: string[]) {
  await platform.db.$transaction(async (tx) => {
    await editableList(tx, listId, teacher);
    const known = await countUnits(tx, listId, (await lockList(tx, listId)).version);
    const unit = units.find((it) => !known.has(it));
    if (unit !== undefined) refuse("NOT_FOUND", "no-such-unit", { unit });
    await tx.list.update({ where: { id: listId }, data: { units: [...new Set(units)] } });
    await (await Schedule.open(tx, platform.clock.now(), listId, {})).replaceRepeats();
  });
  await announcePuzzles(platform, listId);
}

/** Adds a file's words to a list. With `playUnit`, a class goes on to play only these. */
export async function addUnit(editor: Editor, listId: string, upload: Upload, playUnit = false) {
  const change = await changeDraft(editor, listId, { kind: "import", upload });
  if (playUnit && upload.unit && editor.teacher) await chooseUnits(editor, listId, [upload.unit]);
  return change;
}
