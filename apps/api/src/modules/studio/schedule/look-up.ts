import { fitsLength } from "@itsumoji/core/game";
import { foreignLetter, languages } from "@itsumoji/core/language";
import type { Platform } from "../../../platform/platform";
import { refuse } from "../../../platform/refusal";
import { loadVersion } from "../../lists";
import { draftThread, loadDraft, SLOW } from "../draft/store";
import { curatedList } from "../lists";
import { comingPins } from "../publishing/pins";

/** The word that a curator means by its letters, romaji, spelling or meaning. */
export async function lookUpWord(platform: Platform, listId: string, text: string) {
  const { db, clock } = platform;
  const list = await curatedList(db, listId);
  const language = languages[list.language];
  let word = language.read(text);
  if (foreignLetter(language, word) || !fitsLength(word, list.length)) {
    const source = await loadDraft(platform, listId);
    word = await draftThread(platform).run("findTyped", [source, text], SLOW);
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
