import { languages } from "@itsumoji/core/language";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { loadDraft } from "../draft/store";
import { onDraft } from "../draft/threads";
import { editableList } from "../editors";
import { comingPins } from "../publishing/pins";
import { loadVersion } from "../versions/versions";
import { misfit } from "../words/entries";

/** The word that a curator means by its letters, romaji, spelling or meaning. */
export async function lookUpWord(platform: Platform, listId: string, text: string) {
  const { db, clock } = platform;
  const list = await editableList(db, listId);
  let word = languages[list.language].read(text);
  if (misfit(list, word)) {
    const source = await loadDraft(platform, listId);
    word = await onDraft({ platform }, "findTyped", [source, text]);
  }
  const wrong = misfit(list, word);
  if (wrong) refuse(...wrong.refusal);
  const newest = list.version > 0 ? await loadVersion(platform, listId, list.version) : undefined;
  return {
    word,
    info: newest?.info(word) ?? null,
    /** Of the newest version. */
    isAnswer: newest?.answers.some((answer) => answer.word === word) ?? false,
    isPinned: (await comingPins(db, clock.now(), listId)).some((pin) => pin.word === word),
  };
}
