import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { loadDraft } from "../draft/store";
import { onDraft } from "../draft/threads";
import { editableList } from "../editors";
import { comingPins } from "../publishing/pins";
import { loadVersion } from "../versions/versions";

/** The word that a curator means by its letters, romaji, spelling or meaning. */
export async function lookUpWord(platform: Platform, listId: string, text: string) {
  const { db, clock } = platform;
  const list = await editableList(db, listId);
  const language = languages[list.language];
  let word = language.read(text);
  if (foreignLetter(language, word) || !fitsLength(word, list.length)) {
    const source = await loadDraft(platform, listId);
    word = await onDraft({ platform }, "findTyped", [source, text]);
  }
  const letter = foreignLetter(language, word);
  if (letter) refuse("BAD_REQUEST", "not-letters", { letter });
  if (!fitsLength(word, list.length)) refuse("BAD_REQUEST", "wrong-length", { word });
  const newest = list.version > 0 ? await loadVersion(platform, listId, list.version) : undefined;
  return {
    word,
    info: newest?.info(word) ?? null,
    /** Of the newest version. */
    isAnswer: newest?.answers.some((answer) => answer.word === word) ?? false,
    isPinned: (await comingPins(db, clock.now(), listId)).some((pin) => pin.word === word),
  };
}
