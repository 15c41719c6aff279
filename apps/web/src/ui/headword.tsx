import type { WordInfo } from "@itsumoji/core/game";
import { headwordOf } from "@itsumoji/core/phrase";

/** A word in bold as its list writes it, and then its kanji, if it has any. */
export function Headword(info: Pick<WordInfo, "word" | "spellings">) {
  const [headword, [spelling]] = [headwordOf(info), info.spellings];
  return (
    <>
      <b>{headword}</b> {spelling !== headword && spelling}
    </>
  );
}
