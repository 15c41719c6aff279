// The back of a flash card holds a reading and then its meaning, in one cell.
import { BRACKETS, type CellRules, hasKanji } from "./candidate";
import { readsAs } from "./japanese";

/** Lines of Japanese, then the first line that starts in another script. */
const ON_OWN_LINE =
  /^([^a-z]*?[ぁ-ー\p{sc=Han}][^a-z\n]*)\n+(?![ぁ-ー\p{sc=Han}])(?=.*[a-z\d?!])([\s\S]+)$/iu;
const AFTER_SPACE =
  /^([\s\S]*?[ぁ-ー\p{sc=Han})\]】」])(?:[\s/:-]*[\s/:]|(?<=[)\]】]))([a-z] ?[a-z][ -~\n\p{sc=Latin}‘’“”–—]*?)\/?$/iu;
/** `しゅくだい 家でする勉強`. Alone, it could as well be one word with a space in it. */
const IN_JAPANESE = /^([([【]?[ぁ-ー]+[)\]】]?)[\s:]+(?=\S)([\s\S]+)$/;
/** `(しゅくだい) homework`: with nothing before them, the brackets hold the reading. */
const unbracketed = (head: string) => head.replace(/^[([【]([ぁ-ー]+)[)\]】]$/, "$1");

export function splitCardBack(text: string, { glossed }: CellRules) {
  const [, head, gloss] =
    (glossed && IN_JAPANESE.exec(text)) || ON_OWN_LINE.exec(text) || AFTER_SPACE.exec(text) || [];
  return head ? { head: unbracketed(head), gloss } : { head: text };
}

/** Whether a cell has a meaning in Japanese, going by the spelling that another cell of its row has. */
export const hasCardBack = (cells: readonly string[]) =>
  cells.some((cell) => {
    const [, head = "", rest = ""] = IN_JAPANESE.exec(cell.slice(0, 200).normalize("NFKC")) ?? [];
    const isMeaning = (hasKanji(rest) || rest.length > 4) && !BRACKETS.test(rest);
    const isFront = (front: string) =>
      front !== cell &&
      front.length < 20 &&
      !rest.endsWith(front.slice(-2)) &&
      readsAs(front, unbracketed(head));
    return isMeaning && cells.some(isFront);
  });
