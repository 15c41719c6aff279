import { foreignLetter } from "@itsumoji/core/language";
import { htmlToText, looksLikeHtml } from "../markup";
import { BRACKETS, type Candidate, type CellRules, withoutNestedNotes } from "./candidate";
import { splitCardBack } from "./card-back";
import { readEnglish, withoutFragments } from "./english";
import { readJapanese, withoutEndingDot } from "./japanese";
import { AFTER_HEADWORD } from "./parts-of-speech";

/** No word cell is longer, and the patterns for them are only quick on short text. */
const MAX_CELL_LENGTH = 1000;

/** What is invisible, and what marks a pitch accent, a sense or a box to tick. */
const MARKS = /[\u00ad\u200b-\u200f\u2060¹²³①-⑳⓪ꜜꜛ□■☐○●◎☆★]/g;
const SEPARATOR = new RegExp(
  `${BRACKETS.source}|[\\n\\t;,、/|]|(?<![ァ-ー・])・(?!・|する$|な$)|(?<!・)・(?![ァ-ー・]|する$|な$)`,
  "g",
);
const BULLET = /^(?:[-*•]\s+|\d+[.)]\s*)/;
/** Quotes and closing punctuation. The dot of `a.m.` and `Mr.` stays, and so do those of `un...`. */
const DRESSING =
  /^["'“”‘’『*`]+|(?<!["'“”‘’』*`.。!?])(?!(?<=\.\w|^(?:Mr|Mrs|Ms|Dr|Mt|St))\.$|\.\.\.$)["'“”‘’』*`.。!?]+$/g;
const LINK = /\[([^[\]]+)\]\(\w+:[^()]*\)/g;
const QUOTED = /^「([^「」]*)」$/;
/** A verb's group in a textbook: `およぎます I`. */
const VERB_GROUP = /(?<=[うくぐすつぬぶむる])(?:\s*I{1,3}| +[1-3]G?)(?=\s*(?:$|[\n(,;/[]))/g;

/** Full width for kana and plain for Latin, with script and case as they were written. */
const widen = (text: string) =>
  text
    .replace(MARKS, "")
    .replaceAll("゛", "\u3099")
    .replaceAll("゜", "\u309a")
    .replaceAll("∼", "~")
    .normalize("NFKC")
    .trim();

/** Splits `やはり; やっぱり`, but not inside brackets nor at the dot of `アイス・クリーム`. */
function alternatives(text: string): string[] {
  return withoutNestedNotes(text)
    .replace(SEPARATOR, (match) => (match.length > 1 ? match.replaceAll("\n", " ") : "\n"))
    .split("\n")
    .map((text) => text.trim().replace(BULLET, "").replace(QUOTED, "$1").replace(DRESSING, ""))
    .filter(Boolean);
}

function readAlternative(text: string, rules: CellRules): Candidate[] {
  const read = rules.language.unit === "kana" ? readJapanese : readEnglish;
  // In a list of one length, `crane slate` is two words.
  const tokens = rules.length === "any" || BRACKETS.test(text) ? [] : text.split(/\s+/);
  const apart = tokens.length > 1 ? tokens.flatMap((token) => read(token, rules)) : [];
  const areWords = apart.every(({ word, problem }) => !problem && word.length === rules.length);
  return apart.length > 0 && areWords ? apart : read(text, rules);
}

function readEnglishCell(cell: string, rules: CellRules): Candidate[] {
  const [text = ""] = cell.replace(LINK, "$1").split(AFTER_HEADWORD);
  // The comma of `Yes, I do.` parts no alternatives.
  const texts = /^[A-Z].*, .*[a-z]{2}[.!?]$/.test(text) ? [text] : alternatives(text);
  const found = texts.flatMap((it) => readAlternative(it, rules));
  return text.includes("/") ? withoutFragments(found) : found;
}

function readJapaneseCell(cell: string, rules: CellRules): Candidate[] {
  const { head, gloss } = splitCardBack(cell.replace(VERB_GROUP, ""), rules);
  return alternatives(withoutEndingDot(head))
    .flatMap((text) => readAlternative(text, rules))
    .map((it) => ({ ...it, gloss }));
}

/** Every word that a cell holds, and every part of it that is none. */
export function readWordCell(cell: string, rules: CellRules): Candidate[] {
  // Most cells are a bare word already.
  if (/^(?:[ぁ-ゔ][ぁ-ゔー]*|[a-z]+)$/.test(cell) && !foreignLetter(rules.language, cell)) {
    return [{ text: cell, word: cell }];
  }
  if (cell.length > MAX_CELL_LENGTH) return [{ text: cell, word: "", problem: "not-letters" }];
  const plain = widen(looksLikeHtml(cell) ? htmlToText(cell) : cell);
  const read = rules.language.unit === "kana" ? readJapaneseCell : readEnglishCell;
  const candidates = read(plain, rules);
  // A refusal quotes the cell as the curator wrote it.
  return candidates.map((it) => ({ ...it, text: candidates.length > 1 ? it.text : cell }));
}
