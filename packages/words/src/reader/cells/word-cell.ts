import { foreignLetter } from "@itsumoji/core/language";
import { htmlToText, looksLikeHtml } from "../markup";
import { BRACKETS, type Candidate, type CellRules } from "./candidate";
import { splitCardBack } from "./card-back";
import { readEnglish } from "./english";
import { readJapanese } from "./japanese";

/** No word cell is longer, and the patterns for them are only quick on short text. */
const MAX_CELL_LENGTH = 1000;

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060]/g;
const SEPARATOR = new RegExp(
  `${BRACKETS.source}|[\\n\\t;,、/|]|(?<![ァ-ー・])・(?!・|する$|な$)|(?<!・)・(?![ァ-ー・]|する$|な$)`,
  "g",
);
const BULLET = /^(?:[-*•]\s+|\d+[.)]\s*)/;
/** Quotes and closing punctuation. The dot of `a.m.` and `Mr.` stays, and so do those of `un...`. */
const DRESSING =
  /^["'“”‘’『*`]+|(?<!["'“”‘’』*`.。!?])(?!(?<=\.\w|^(?:Mr|Mrs|Ms|Dr|Mt|St))\.$|\.\.\.$)["'“”‘’』*`.。!?]+$/g;
const QUOTED = /^「([^「」]*)」$/;
/** A verb's group in a textbook: `およぎます I`. */
const VERB_GROUP = /(?<=[うくぐすつぬぶむる])\s*I{1,3}(?=\s*(?:$|[\n(,;/[]))/g;

/** Full width for kana and plain for Latin, with script and case as they were written. */
const widen = (text: string) =>
  text
    .replace(INVISIBLE, "")
    .replaceAll("゛", "\u3099")
    .replaceAll("゜", "\u309a")
    .replaceAll("∼", "~")
    .normalize("NFKC")
    .trim();

/** Splits `やはり; やっぱり`, but not inside brackets nor at the dot of `アイス・クリーム`. */
function alternatives(text: string): string[] {
  return text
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

/** Every word that a cell holds, and every part of it that is none. */
export function readWordCell(cell: string, rules: CellRules): Candidate[] {
  // Most cells are a bare word already.
  if (/^(?:[ぁ-ゔ][ぁ-ゔー]*|[a-z]+)$/.test(cell) && !foreignLetter(rules.language, cell)) {
    return [{ text: cell, word: cell }];
  }
  if (cell.length > MAX_CELL_LENGTH) return [{ text: cell, word: "", problem: "not-letters" }];
  const plain = widen(looksLikeHtml(cell) ? htmlToText(cell) : cell);
  const { head, gloss } =
    rules.language.unit === "kana"
      ? splitCardBack(plain.replace(VERB_GROUP, ""), rules)
      : { head: plain, gloss: undefined };
  const candidates = alternatives(head).flatMap((text) => readAlternative(text, rules));
  // A refusal quotes the cell as the curator wrote it.
  return candidates.map((it) => ({ ...it, gloss, text: candidates.length > 1 ? it.text : cell }));
}
