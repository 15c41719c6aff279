// Runs in a worker thread.
import { textSize } from "@itsumoji/words/reader";
import { isRefused } from "../../../platform/refusal";
import { packVersion } from "../../lists";
import { type DraftSource, openDraft } from "../draft/draft";
import { unpackPatches } from "../draft/patches";
import { type Edit, planChange } from "../draft/plan";

/** A change, with the version that holds it. The thread's own draft is left as it is stored. */
export function planClassEdit(source: DraftSource, edit: Edit) {
  const change = planChange(source, edit);
  if (isRefused(change)) return change;
  const entries = new Map(openDraft(source).entries);
  for (const { word, after } of unpackPatches(change.patches)) {
    if (after) entries.set(word, after);
    else entries.delete(word);
  }
  const head = { ...source, version: source.version + 1 };
  return {
    change,
    words: entries.size,
    text: [...entries.values()].reduce((sum, entry) => sum + textSize(entry), 0),
    packed: packVersion(head, [...entries.values()], { withDictionary: true }),
  };
}
