import type { ListLength } from "@itsumoji/core/game";
import { fold, foreignLetter, type Language } from "@itsumoji/core/language";
import { htmlToText } from "./markup";

/** One alternative in a cell: a word with the way it is written, or why it is none. */
export interface Candidate {
  readonly text: string;
  readonly word: string;
  readonly spelling?: string | undefined;
  /** The meaning that follows a Japanese word in its cell, as on the back of a flash card. */
  readonly gloss?: string | undefined;
  readonly problem?: "affix" | "no-reading" | "not-letters";
}

const KANJI = /[\p{sc=Han}々〆]/u;
const KANJI_RUN = /[\p{sc=Han}々〆ヶ\d]+/u;
const LAST_KANJI = /(?<![\p{sc=Han}々〆ヶ\d])[\p{sc=Han}々〆ヶ\d]+$/u;
const BRACKETS = /[([{【《〔〈]([^()[\]{}【】《》〔〕〈〉]*)[)\]}】》〕〉]/;
const SEPARATOR =
  /[([{【《〔〈][^()[\]{}【】《》〔〕〈〉]*[)\]}】》〕〉]|[\n\t;,、/|]|(?<![ァ-ー])・|・(?![ァ-ー])/g;
/** Bullets, numbering, quotes and closing punctuation. */
const DRESSING =
  /^(?:[-*•]\s+|\d+[.)]\s*)?["'“”‘’「『*`]*|(?<!["'“”‘’」』*`.。!?])["'“”‘’」』*`.。!?]+$/g;
/** What textbooks put in brackets after a noun. It is never that noun's reading. */
const GRAMMAR_NOTE = /^(?:を?する|な|に|の|と|だ)$/;

export const hasKanji = (text: string) => KANJI.test(text);

/** Full width for kana and plain for Latin, with script and case as they were written. */
const widen = (text: string) =>
  text.replaceAll("゛", "\u3099").replaceAll("゜", "\u309a").normalize("NFKC").trim();

/** Splits `やはり; やっぱり`, but not inside brackets nor at the dot of `アイス・クリーム`. */
function alternatives(text: string): string[] {
  return text
    .replace(SEPARATOR, (match) => (match.length > 1 ? match.replaceAll("\n", " ") : "\n"))
    .split("\n")
    .map((text) => text.trim().replace(DRESSING, ""))
    .filter(Boolean);
}

/** Whether the kana of a spelling such as 食べ物 stand in the reading, in their places. */
export function readsAs(spelling: string, reading: string): boolean {
  const [first = "", ...rest] = spelling.split(KANJI_RUN).map(fold);
  const folded = fold(reading);
  if (rest.length === 0) return folded === first;
  let at = first.length;
  for (const kana of rest.slice(0, -1)) {
    const found = folded.indexOf(kana, at + 1);
    if (found < 0) return false;
    at = found + kana.length;
  }
  const last = rest.at(-1) ?? "";
  return folded.startsWith(first) && folded.endsWith(last) && folded.length - last.length > at;
}

/** Reads `宿題[しゅくだい]`, `食[た]べ 物[もの]` and `しゅくだい【宿題】`. Other brackets are notes. */
function readBrackets(text: string, isKana: (text: string) => boolean) {
  const pieces = text.split(BRACKETS).map((piece) => piece.trim());
  const [head = "", bracket = "", tail] = pieces;
  const spelling = pieces.filter((_, i) => i % 2 === 0).join("");
  if (!hasKanji(spelling)) {
    // A one-kanji note such as (名) names a part of speech.
    const isSpelling = hasKanji(bracket) && !/^[名動形副]詞?$/.test(bracket);
    return {
      reading: spelling,
      spelling: isSpelling && readsAs(bracket, head) ? bracket : spelling,
    };
  }
  const isReading = (kana: string) => isKana(kana) && !GRAMMAR_NOTE.test(kana);
  if (pieces.length === 3 && !tail && isReading(bracket) && readsAs(head, bracket)) {
    return { reading: bracket, spelling };
  }
  let reading = "";
  for (let i = 0; i < pieces.length; i += 2) {
    const [base = "", ruby = "", after] = pieces.slice(i, i + 3);
    const covered = LAST_KANJI.exec(base)?.[0];
    const isRuby = covered && (after || pieces.length > 3 ? isKana(ruby) : isReading(ruby));
    if (!isRuby) reading += base;
    else if (!hasKanji(base.slice(0, -covered.length))) reading += base.replace(covered, ruby);
    else reading += readsAs(base, ruby) ? ruby : base;
  }
  return { reading, spelling };
}

export interface CellRules {
  readonly language: Language;
  readonly length: ListLength;
  /** The column is in romaji. Otherwise Latin letters are refused: `house` is not ほうせ. */
  readonly romaji?: boolean;
  /** The cells are the backs of cards: a reading, a space, and a meaning in Japanese. */
  readonly glossed?: boolean;
}

function readAlternative(text: string, rules: CellRules): Candidate[] {
  const { language, length } = rules;
  const toWord = (written: string) =>
    rules.romaji ? language.read(written) : language.normalize(written);
  const isLetters = (written: string) =>
    written !== "" && !foreignLetter(language, toWord(written));
  const isKana = language.unit === "kana";

  const tokens = BRACKETS.test(text) ? [text] : text.split(/\s+/);
  if (tokens.length > 1 && tokens.every((token) => toWord(token).length === length)) {
    if (tokens.every(isLetters)) return tokens.flatMap((token) => readAlternative(token, rules));
  }
  const [written, kana] = [tokens.find(hasKanji), tokens.find(isLetters)];
  const beside = isKana && tokens.length === 2 && written && kana && readsAs(written, kana);
  const parts = beside ? { reading: kana, spelling: written } : readBrackets(text, isLetters);
  // Textbooks put spaces inside Japanese words, and Anki puts them before furigana.
  const joined = (part: string) => (isKana ? part.replace(/[\s・]/g, "") : part);
  const [reading, spelling] = [joined(parts.reading), parts.spelling.replace(/\s/g, "")];
  const word = toWord(reading);

  const isAffix = /[~〜]|\.\.\./.test(reading) || (isKana ? /^ー/ : /^-|-$/).test(word);
  if (isAffix) return [{ text, word, problem: "affix" }];
  if (isKana && hasKanji(word)) return [{ text, word, spelling, problem: "no-reading" }];
  if (!isLetters(reading)) return [{ text, word, spelling, problem: "not-letters" }];
  const isOwnSpelling = isKana && !rules.romaji && spelling !== word;
  return [{ text, word, spelling: isOwnSpelling ? spelling : undefined }];
}

const BEFORE_GLOSS =
  /(?<=[ぁ-ー\p{sc=Han})\]】])(?:[\s/:-]*[\s/:]|(?<=[)\]】]))([a-z] ?[a-z][ -~\n\p{sc=Latin}‘’“”–—]*)$/iu;
/** `しゅくだい 家でする勉強`. Alone, it could as well be one word with a space in it. */
const CARD_BACK = /^([([【]?[ぁ-ー]+[)\]】]?)[\s:]+(?=\S)([\s\S]+)$/;
/** `(しゅくだい) homework`: with nothing before them, the brackets hold the reading. */
const ONLY_BRACKETS = /^[([【]([ぁ-ー]+)[)\]】]$/;

/** Whether a cell is a card's back, going by the spelling that another cell of its row has. */
export const hasCardBack = (cells: readonly string[]) =>
  cells.some((cell) => {
    const [, head = "", rest = ""] =
      (cell.length < MAX_CELL_LENGTH && CARD_BACK.exec(widen(htmlToText(cell)))) || [];
    const isMeaning = (hasKanji(rest) || rest.length > 4) && !BRACKETS.test(rest);
    const isFront = (front: string) =>
      front !== cell &&
      front.length < 20 &&
      !rest.endsWith(front.slice(-2)) &&
      readsAs(front, head.replace(ONLY_BRACKETS, "$1"));
    return isMeaning && cells.some(isFront);
  });

/** No word cell is longer, and the patterns above are only quick on short text. */
const MAX_CELL_LENGTH = 1000;

export function readWordCell(cell: string, rules: CellRules): Candidate[] {
  if (cell.length > MAX_CELL_LENGTH) return [{ text: cell, word: "", problem: "not-letters" }];
  // Most cells are a bare word already.
  if (/^(?:[ぁ-ゔ][ぁ-ゔー]*|[a-z]+)$/.test(cell) && !foreignLetter(rules.language, cell)) {
    return [{ text: cell, word: cell }];
  }
  const plain = widen(htmlToText(cell));
  const glossAt = rules.language.unit === "kana" ? BEFORE_GLOSS.exec(plain) : null;
  const [, head = plain.slice(0, glossAt?.index), gloss = glossAt?.[1]?.replace(/\/$/, "")] =
    (rules.glossed && CARD_BACK.exec(plain)) || [];
  const candidates = alternatives(gloss ? head.replace(ONLY_BRACKETS, "$1") : head)
    .flatMap((text) => readAlternative(text, rules))
    .map((it) => ({ ...it, gloss }));
  // A refusal quotes the cell as the curator wrote it.
  return candidates.length === 1 ? candidates.map((it) => ({ ...it, text: cell })) : candidates;
}
